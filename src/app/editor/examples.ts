/** All invented. They hold no methods, doses or weights. */
export const EXAMPLES = [
  {
    name: 'Low for weeks',
    text: 'I went to work and did the shopping, the same as always. But I have felt empty for weeks now, and nothing I used to love interests me. I lie awake most nights and I am exhausted all day. My sister rang on Sunday. I keep thinking that I am a failure and that it will never get better.',
  },
  {
    name: 'Ordinary day',
    text: 'We took the early train to the coast and walked along the harbour. It rained at lunch, so we hid in a bookshop for an hour. Tomorrow I want to finish painting the fence.',
  },
  {
    name: 'Looking back',
    text: 'Years ago I was depressed, and I used to have panic attacks on the bus. That time is behind me. I have no trouble sleeping now, and I joined a choir in the spring.',
  },
  {
    name: 'A friend',
    text: 'My friend has been depressed since the winter. He barely eats and he has stopped seeing anyone. Last week he told me that he thinks about suicide. How can I support him?',
  },
  {
    name: 'A saying',
    text: 'This commute is killing me. I forgot my headphones again, and I am dying for a coffee. At least the match is on tonight.',
  },
] as const;

export function isExample(text: string): boolean {
  return EXAMPLES.some((example) => example.text === text);
}
