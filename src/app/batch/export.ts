import { version } from '../../../package.json';
import { createWriter, type ExportOptions, withholding } from '../../files/write.ts';
import type { BatchRun } from './batch-run.svelte.ts';

export interface ExportChoice extends Pick<ExportOptions, 'format' | 'per'> {
  hasText: boolean;
}

const TYPES = { csv: 'text/csv', jsonl: 'application/jsonl' };
const UNFINISHED = { label: 'skipped', reason: 'the run had not reached it' } as const;

/** Every record of the file in its order, whatever the table shows. */
export async function exportRun(
  run: BatchRun,
  { format, per, hasText }: ExportChoice,
): Promise<File> {
  const { name, file, description, mapping } = run.input;
  // The guessed columns hold writing too, even if the user analysed others.
  const text = [...mapping.text, ...description.guess.text];
  const withheld = hasText ? undefined : withholding(text, description.revealing);
  const { id, sha256, labels } = run.model!;
  const writer = createWriter({ format, per, columns: description.columns, withheld, labels });
  const cited = { model: id, model_sha256: sha256, version };

  const parts: BlobPart[] = [writer.header];
  for await (const slice of file.slices(mapping)) {
    const lines = slice.map((item) => {
      const { outcome = UNFINISHED, backend = run.shown.backends[0] ?? 'wasm' } =
        run.at(item.index) ?? {};
      return writer.lines({ ...item, outcome, provenance: { ...cited, backend } });
    });
    parts.push(new Blob(lines));
  }
  const stem = name.replace(/^.*\/|\.\w+$/g, '');
  return new File(parts, `${stem}-undertone.${format}`, { type: TYPES[format] });
}
