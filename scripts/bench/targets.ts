import { splitSentences } from '../../src/analysis/sentences.ts';
import { table } from '../evaluate/markdown.ts';
import { type Arena, PAGES } from './arena.ts';
import { inPage } from './batch.ts';
import { duration, longestTask, megabytes, whole } from './figures.ts';
import { bulk, editing, latency, timeEngine } from './races.ts';
import type { Comparison } from './rounds.ts';
import { firstScreenBytes, firstVisit } from './visit.ts';

const times = (ratio: number): string => `${ratio.toFixed(ratio < 100 ? 1 : 0)}×`;

function verdict(meetsBar: boolean, meetsGoal: boolean): string {
  if (!meetsBar) return 'MISSED';
  return meetsGoal ? 'goal met' : 'bar met';
}

function faster(
  measure: string,
  { peer, ours, ratio }: Comparison,
  bar: number,
  goal: number,
): string[] {
  const figures = [duration(peer), `${duration(ours)}, **${times(ratio)}**`];
  return [measure, ...figures, `${bar}×`, `${goal}×`, verdict(ratio >= bar, ratio >= goal)];
}

function atMost(
  measure: string,
  { peer = '', ours, value }: { peer?: string; ours: string; value: number },
  unit: string,
  bar: number,
  goal?: number,
): string[] {
  const limits = [`≤ ${bar}${unit}`, goal ? `${goal}${unit}` : ''];
  return [measure, peer, ours, ...limits, verdict(value <= bar, value <= (goal ?? 0))];
}

/** The project's bars and goals, and the other ways to set up the same race. */
export async function targets(arena: Arena): Promise<string> {
  const { sentence, post, threads } = await latency(arena);
  const many = await bulk(arena);
  const typing = await editing(arena);
  const { time, bytes } = await firstVisit(arena);
  const inBatch = (await inPage(arena, arena.size(10_000))).longestTask;
  const [early, late] = await memory(arena);
  const script = firstScreenBytes() / 1000;

  const task = (value: number) => ({ ours: longestTask(value), value });
  const sent = {
    peer: megabytes(bytes.peer),
    ours: megabytes(bytes.ours),
    value: bytes.ours / 1e6,
  };
  const growth = `${megabytes(late)} against ${megabytes(early)}, ${(late / early).toFixed(2)}×`;
  const otherwise = (name: string, kind: keyof typeof post): string[] => [
    name,
    ...[sentence[kind], post[kind]].map(
      ({ peer, ours, ratio }) => `${duration(peer)} to ${duration(ours)}, **${times(ratio)}**`,
    ),
  ];
  return [
    table(
      ['Measure', 'transformers.js', 'Undertone', 'Bar', 'Goal', 'Result'],
      [
        faster('One sentence', sentence.engine, 8, 20),
        faster('One post of about 150 words', post.engine, 8, 20),
        faster('2,000 posts', many, 14, 40),
        faster('One edit in 2,000 words', typing.edit, 50, 200),
        faster('First visit at 20 Mbit/s', time, 4, 6),
        atMost('Bytes before the first answer', sent, ' MB', 13, 8),
        atMost(
          'Script for the first screen',
          { ours: whole(script, 'KB'), value: script },
          ' KB',
          60,
        ),
        atMost('Longest task while typing', task(typing.longestTask), ' ms', 50),
        atMost('Longest task in a batch of 10,000', task(inBatch), ' ms', 50),
        atMost(
          'Memory after 10,000 analyses and 1,000',
          { ours: growth, value: late / early },
          '×',
          1.1,
        ),
      ],
    ),
    table(
      ['Set up otherwise', 'One sentence', 'One post'],
      [
        otherwise(`The peer with its default threads (${threads[0]})`, 'defaultThreads'),
        otherwise(`The peer with all threads (${threads[1]})`, 'allThreads'),
        otherwise('Undertone’s whole page, while the peer draws nothing', 'page'),
      ],
    ),
  ].join('\n\n');
}

/** Bytes after 1,000 analyses, and after 10,000. Each is of a new sentence, for the cache to keep. */
async function memory(arena: Arena): Promise<[number, number]> {
  const sentences = arena.texts
    .posts(arena.size(3000))
    .flatMap((text) => splitSentences(text).map(({ start, end }) => text.slice(start, end)));
  const page = await arena.openIsolated(PAGES.ours);
  const unread = [...new Set(sentences)];
  const after = async (count: number): Promise<number> => {
    if (unread.length < count) throw new Error('There are too few sentences.');
    await timeEngine(page, unread.splice(0, count));
    return page.evaluate(() => window.ours.memory());
  };
  const [early, late] = [await after(arena.size(1000)), await after(arena.size(9000))];
  await page.close();
  return [early, late];
}
