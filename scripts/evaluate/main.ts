import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { calibrationBins } from '../../src/analysis/metrics.ts';
import { SHIPPED_MODEL } from '../data/paths.ts';
import { calibrationPlot } from './calibration-plot.ts';
import { print, writeSections } from './markdown.ts';
import { measure } from './measure.ts';
import { report } from './report.ts';
import { round, updateManifest } from './update-manifest.ts';

const { model, validation, write } = parseArgs({
  options: {
    model: { type: 'string', default: SHIPPED_MODEL },
    validation: { type: 'boolean' },
    write: { type: 'boolean' },
  },
}).values;
if (write && (validation || model !== SHIPPED_MODEL)) {
  throw new Error(
    '--write publishes the test figures of the shipped model, and takes no other flag.',
  );
}

const measures = await measure(model, validation ? 'validation' : 'test');
const sections = report(measures);
await print(sections);

// Only the development cases' faults are shown: mending the test cases' would be tuning on them.
for (const { kind, text, faults } of validation ? measures.cases : []) {
  if (faults.length > 0) console.log(`${kind}: ${faults.join(', ')}: ${text}`);
}

if (write) {
  await writeSections('docs/model-card.md', sections);
  await writeFile('docs/calibration.svg', calibrationPlot(calibrationBins(measures.posts.ours)));
  const reliability = measures.signs.map(([id, { precision, recall, f1, examples }]) => {
    return [
      id,
      { precision: round(precision), recall: round(recall), f1: round(f1), examples },
    ] as const;
  });
  await updateManifest(model, { reliability: Object.fromEntries(reliability) });
}
