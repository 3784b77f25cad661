import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { OWN_STATUSES, SIGN_IDS, STATUSES, SUPPORT_SIGNS } from '../../src/analysis/signs.ts';
import { download } from './download.ts';
import { distinct, Seen } from './duplicates.ts';
import { joinContrasts } from './contrasts.ts';
import { readJsonl, writeJsonl } from './jsonl.ts';
import { readLabels, readWritten } from './labels.ts';
import { PREPARED, RAW } from './paths.ts';
import { draw, sample } from './random.ts';
import { rewrite } from './rewrites.ts';
import { labelledRow, rawRow, type Row, runOn } from './rows.ts';
import { labelledSets, type Sets, testForums, validationForums } from './sets.ts';
import { readPosts, readSources } from './sources.ts';

const VALIDATION_SHARE = 0.12;
/** Few labelled posts are ordinary, so the teacher takes this many as not depressive. */
const ORDINARY_NEGATIVES = 700;
/** How much unlabelled text is used. Labelling all of it takes the teacher twice as long. */
const KEPT_SHARE = { depression: 1, conditions: 0.33, others: 0.2, rewrites: 0.35 };
const RUN_ON_SHARE = { labelled: 0.1, raw: 0.06 };

const { from } = parseArgs({ options: { from: { type: 'string' } } }).values;
// The Kaggle set (`paper`) is left out: length alone tells its classes apart.
const sources = readSources().filter(({ use }) => use !== 'paper');
for (const source of from ? [] : sources) {
  console.error(`Fetching ${source.file}`);
  await download(source, RAW);
}

const postsByFile = new Map(sources.map((source) => [source.file, readPosts(from ?? RAW, source)]));
const posts = [...postsByFile.values()].flat().filter(({ text }) => text);
const labels = readLabels(postsByFile);

const labelledPosts = new Set(labels.map(({ post }) => post));
const trainLabels = new Seen();
for (const { post, split } of labels) if (split === 'train') trainLabels.add(post.text);
const setAside = posts.filter(
  (post) =>
    post.source.use === 'train' &&
    ['ordinary', 'hardship', 'depression'].includes(post.group) &&
    draw(`${post.source.file} ${post.row}`) < VALIDATION_SHARE &&
    !labelledPosts.has(post) &&
    !trainLabels.overlaps(post.text),
);
const testPosts = posts.filter(({ source }) => source.use === 'test');
const validation: Sets = { ...labelledSets(labels, 'validation'), ...validationForums(setAside) };
const test: Sets = { ...labelledSets(labels, 'test'), ...testForums(testPosts) };

const heldOut = new Seen();
for (const { text } of [
  ...setAside,
  ...testPosts,
  ...labels.filter(({ split }) => split !== 'train').map(({ post }) => post),
  ...readJsonl<{ text: string }>('data/cases/behaviour.jsonl'),
  ...readJsonl<{ text: string }>('data/cases/development.jsonl'),
]) {
  heldOut.add(text);
}
const isNew = ({ sentences }: Row): boolean => !heldOut.overlaps(sentences.join('\n\n'));

const usable = labels.filter(
  ({ post, split }) => split === 'train' && !heldOut.overlaps(post.text),
);
const gold = [
  ...usable.map((labelled) => labelledRow('labelled', labelled, labelled.post)),
  ...readWritten().map((written) => labelledRow('written', written)),
].filter(isNew);
const isDrawn = (row: Row, share: number): boolean =>
  row.sentences.length > 1 && draw(`run-on ${row.sentences[0]}`) < share;

const wholeLabelled = new Set(labels.filter(({ label }) => label).map(({ post }) => post));
const rawPosts = distinct(posts.filter((post) => post.source.use === 'train')).filter(
  (post) => !wholeLabelled.has(post) && !heldOut.overlaps(post.text),
);
const ordinary = rawPosts.filter(({ group }) => group === 'ordinary');
const labelled = [
  ...gold,
  ...gold.filter((row) => isDrawn(row, RUN_ON_SHARE.labelled)).map(runOn),
  ...joinContrasts(gold).filter(isNew),
  ...sample(ordinary, ORDINARY_NEGATIVES).map((post): Row => ({ ...rawRow(post), label: 0 })),
];
const keptShare = ({ forum }: Row): number =>
  forum === undefined ? KEPT_SHARE.conditions : forum ? KEPT_SHARE.depression : KEPT_SHARE.others;
const raw = rawPosts
  .map(rawRow)
  .filter((row) => draw(`keep ${row.sentences[0]}`) < keptShare(row))
  .map((row) => (isDrawn(row, RUN_ON_SHARE.raw) ? runOn(row) : row));
const toRewrite = gold.flatMap(({ kind, sentences, signs }) =>
  sentences.filter((_, at) => kind === 'written' || Object.keys(signs?.[at] ?? {}).length > 0),
);
const rewrites = rewrite(toRewrite)
  .filter((text) => draw(`keep ${text}`) < KEPT_SHARE.rewrites)
  .map((text): Row => ({ kind: 'rewrite', sentences: [text] }))
  .filter(isNew);

mkdirSync(PREPARED, { recursive: true });
const schema = { signs: SIGN_IDS, statuses: STATUSES, support: SUPPORT_SIGNS, own: OWN_STATUSES };
for (const [name, value] of Object.entries({ schema, validation, test })) {
  writeFileSync(`${PREPARED}/${name}.json`, JSON.stringify(value));
}
for (const [name, rows] of Object.entries({ labelled, unlabelled: [...raw, ...rewrites] })) {
  writeJsonl(`${PREPARED}/${name}.jsonl`, rows);
}
for (const [name, rows] of Object.entries({ labelled, raw, rewrites })) {
  const sentences = rows.reduce((sum, row) => sum + row.sentences.length, 0);
  console.log(`${name}: ${rows.length} rows, ${sentences} sentences`);
}
for (const [name, { outside, ...sets }] of Object.entries({ validation, test })) {
  const sizes = Object.entries({ ...sets, ...outside }).map(
    ([set, rows]) => `${rows.length} ${set}`,
  );
  console.log(`${name}: ${sizes.join(', ')}`);
}
