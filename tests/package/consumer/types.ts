import { type Analysis, createAnalyzer, type SignId } from 'undertone';

const analyzer = await createAnalyzer();
const analysis: Analysis = await analyzer.analyze('Some text.');
export const signs: SignId[] = analysis.sentences.flatMap(({ signs }) => signs.map(({ id }) => id));
export const score: number = analysis.label === 'declined' ? 0 : analysis.score;
// @ts-expect-error A declined text has no score.
export const unchecked: number = analysis.score;
// @ts-expect-error There is no such sign.
export const unknown: SignId = 'sneezing';
// @ts-expect-error It takes a list.
await analyzer.analyzeMany('Some text.', { signal: AbortSignal.abort() });
