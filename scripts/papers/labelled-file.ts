import { distinctLabels, guessPositives, labelOf } from '../../src/app/batch/truth.ts';
import { type InputOptions, openInput } from '../../src/cli/input.ts';
import { roleOf } from '../../src/files/names.ts';
import { cell, fold } from '../../src/files/record.ts';
import { sample } from '../data/random.ts';
import type { Scored } from '../data/sets.ts';
import type { Task } from './task.ts';

const FEWEST_A_LABEL = 10;
const HELD_OUT_SHARE = 0.2;

export interface LabelledOptions extends InputOptions {
  labelColumn?: string;
  positive?: string;
}

/** A user's file as a task. A fifth of each label's texts is held out. */
export async function readLabelled(path: string, options: LabelledOptions): Promise<Task> {
  const { layout, mapping, records, remarks } = await openInput([path], options);
  const column = layout.columns.find((name) =>
    options.labelColumn ? fold(name) === fold(options.labelColumn) : roleOf(name) === 'label',
  );
  if (column === undefined) {
    const fault = options.labelColumn ? `There is no column "${options.labelColumn}". ` : '';
    throw new Error(`${fault}Name one with --label-column: ${layout.columns.join(', ')}`);
  }
  if (mapping.text.some((name) => fold(name) === fold(column)))
    throw new Error(`"${column}" cannot be both the text and the label. Use --text-column.`);

  // A repeat on both sides of the split would flatter the model.
  const rows = new Map<string, { text: string; labels: Set<string> }>();
  const spellings = new Map<string, string>();
  let total = 0;
  for await (const { entry, record } of records) {
    total++;
    const written = cell(entry.fields, column).trim();
    const label = labelOf(written);
    if (!label || !('text' in record) || !record.text.trim()) continue;
    if (!spellings.has(label)) spellings.set(label, /^\d/.test(label) ? label : written);
    const row = rows.get(fold(record.text)) ?? { text: record.text, labels: new Set<string>() };
    row.labels.add(label);
    rows.set(fold(record.text), row);
  }
  const kept = [...rows.values()].filter(({ labels }) => labels.size === 1);
  if (kept.length < total)
    remarks.add(
      `Left out as unlabelled, empty, repeated or labelled both ways: ${total - kept.length}.`,
    );
  for (const remark of remarks) console.error(remark);

  const pair = order(distinctLabels([...spellings.keys()]), column, options.positive);
  const labels = pair.map((label) => spellings.get(label)!) as Task['labels'];
  const task: Task = { labels, train: [], validation: [], test: [] };
  pair.forEach((label, id) => {
    const texts = kept.filter(({ labels }) => labels.has(label));
    if (texts.length < FEWEST_A_LABEL)
      throw new Error(
        `"${labels[id]}" has ${texts.length} texts. It needs ${FEWEST_A_LABEL} or more.`,
      );
    sample(texts, texts.length).forEach(({ text }, at) => {
      const row: Scored = { text, positive: id === 1 };
      task[at < HELD_OUT_SHARE * texts.length ? 'validation' : 'train'].push(row);
    });
  });
  // Nothing is chosen on the held-out rows, so they can be both.
  return { ...task, test: task.validation };
}

function order(values: string[], column: string, asked: string | undefined): string[] {
  const listed = values.slice(0, 8).join(', ');
  if (values.length !== 2)
    throw new Error(
      `"${column}" must hold two different labels. It has ${values.length}: ${listed}`,
    );
  const positive = asked === undefined ? (guessPositives(values)[0] ?? values[1]!) : labelOf(asked);
  if (!values.includes(positive)) throw new Error(`--positive must be one of: ${listed}`);
  return [values.find((value) => value !== positive)!, positive];
}
