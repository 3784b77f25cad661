import type { Page } from '@playwright/test';
import { timeApp, watchTasks } from './app.ts';
import { type Arena, PAGES } from './arena.ts';
import { type Comparison, inTurns, warmUp } from './rounds.ts';

export const timePeer = (page: Page, texts: string[]): Promise<number> =>
  page.evaluate((texts) => window.peer.time(texts), texts);

export const timeEngine = (page: Page, texts: string[]): Promise<number> =>
  page.evaluate((texts) => window.ours.time(texts), texts);

const lengthOf = (texts: string[]): number => texts.join('').length;

export type Latency = Record<'engine' | 'page' | 'defaultThreads' | 'allThreads', Comparison>;

/** One text a call. Each contestant sees each text once, so no cache helps. */
export async function latency(
  arena: Arena,
): Promise<{ sentence: Latency; post: Latency; threads: number[] }> {
  const [ours, app, ...peers] = [
    await arena.open(PAGES.ours),
    await arena.openApp(),
    await arena.open(PAGES.peer),
    await arena.openIsolated(PAGES.peer),
    await arena.openIsolated(`${PAGES.peer}?all-threads`),
  ];
  const contestants = {
    allThreads: (hand: string[]) => timePeer(peers[2], hand),
    defaultThreads: (hand: string[]) => timePeer(peers[1], hand),
    oneThread: (hand: string[]) => timePeer(peers[0], hand),
    engine: (hand: string[]) => timeEngine(ours, hand),
    page: (hand: string[]) => timeApp(app, hand),
  };
  await warmUp(arena, Object.values(contestants));
  const rounds = arena.size(9);
  const race = async (texts: string[]): Promise<Latency> => {
    const compare = await inTurns(texts, rounds, contestants);
    return {
      engine: compare('oneThread', 'engine'),
      page: compare('oneThread', 'page'),
      defaultThreads: compare('defaultThreads', 'engine'),
      allThreads: compare('allThreads', 'engine'),
    };
  };
  const post = await race(arena.texts.postsOf150Words(4 * (rounds + 1)));
  const sentence = await race(arena.texts.sentences(25 * (rounds + 1)));
  const threads = await Promise.all(
    peers.slice(1).map((page) => page.evaluate(() => window.peer.threads())),
  );
  for (const page of [ours, app, ...peers]) await page.close();
  return { sentence, post, threads };
}

/** The peer's cost is the sum of its calls, so it reads one post in this many. */
const PEER_READS_ONE_IN = 20;

/** Times are for 2,000 posts. */
export async function bulk(arena: Arena): Promise<Comparison> {
  const [ours, peer] = [await arena.open(PAGES.ours), await arena.open(PAGES.peer)];
  const [rounds, each] = [arena.size(5), arena.size(400)];
  const compare = await inTurns(arena.texts.posts(each * (rounds + 1)), rounds, {
    async peer(hand) {
      const sorted = hand.toSorted((a, b) => a.length - b.length);
      const read = sorted.filter((_, at) => at % PEER_READS_ONE_IN === PEER_READS_ONE_IN / 2);
      const spent = read.length * (await timePeer(peer, read));
      return (spent * (lengthOf(hand) / lengthOf(read)) * 2000) / each;
    },
    ours: async (hand) =>
      ((await ours.evaluate((texts) => window.ours.timePool(texts), hand)) * 2000) / each,
  });
  for (const page of [ours, peer]) await page.close();
  return compare('peer', 'ours');
}

/** In a text of 2,000 words. The peer reads it all again, by paragraph, as it must cut it up. */
export async function editing(arena: Arena): Promise<{ edit: Comparison; longestTask: number }> {
  const paragraphs = arena.texts.postsOf150Words(14).map((text) => text.replace(/\s+/g, ' '));
  const words = paragraphs.join('\n\n').split(' ');
  const essay = words.slice(0, 2000 - paragraphs.length + 1).join(' ');
  const [app, peer] = [await arena.openApp(), await arena.open(PAGES.peer)];
  await timeApp(app, [essay]);

  const rounds = arena.size(5);
  const count = 10 * (rounds + 1);
  const edits = Array.from({ length: count }, (_, index) => ({
    letter: 's',
    at: Math.floor((index / count) * essay.length),
  }));
  const pieces = essay.split('\n\n');
  const compare = await inTurns(edits, rounds, {
    peer: async () => pieces.length * (await timePeer(peer, pieces)),
    ours: (hand) => timeApp(app, hand, 'painted'),
  });
  await peer.close();

  const longest = await watchTasks(app);
  // Slowly enough that each key gets an answer.
  await app.keyboard.type(' And then I typed a few more words, one key at a time. ', {
    delay: 150,
  });
  const longestTask = await longest();
  await app.close();
  return { edit: compare('peer', 'ours'), longestTask };
}
