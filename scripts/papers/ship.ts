// Copies the trained classifiers into the site, and records their files for the page to check.
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { SHIPPED, type ShippedId } from '../../src/engine/classifier/shipped.ts';
import { MODELS } from './task.ts';

const shipped = { ...SHIPPED };
for (const id of Object.keys(SHIPPED) as ShippedId[]) {
  const [from, to] = [`${MODELS}/${id}`, `public/models/${id}`];
  if (!existsSync(from)) continue;
  rmSync(to, { recursive: true, force: true });
  cpSync(from, to, { recursive: true });
  const weights = readdirSync(`${to}/onnx`).map((name) => `onnx/${name}`);
  shipped[id] = ['config.json', 'tokenizer.json', 'tokenizer_config.json', ...weights].map(
    (path) => {
      const bytes = readFileSync(`${to}/${path}`);
      return { path, size: bytes.length, sha256: createHash('sha256').update(bytes).digest('hex') };
    },
  );
  console.log(`Wrote ${to}`);
}
writeFileSync(
  'src/engine/classifier/shipped.json',
  await format(JSON.stringify(shipped), { parser: 'json' }),
);
