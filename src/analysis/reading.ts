import type { Sign, Support } from './analysis.ts';
import { pool, type Pooling, sigmoid } from './pooling.ts';
import { OWN_STATUSES, SIGN_IDS, type SignId, STATUSES, SUPPORT_SIGNS } from './signs.ts';

/** What turns the encoder's numbers into answers. All but `pooling` is set on validation data. */
export interface Decisions {
  pooling: Pooling;
  calibration: { scale: number; bias: number };
  thresholds: { signs: Record<SignId, number>; support: number };
}

/** What one sentence says, wherever it stands. */
export interface Reading {
  /** One for each window. */
  vectors: Float32Array[];
  score: number;
  signs: Sign[];
  /** The probability that suicide or self-harm is the writer's own, and present or uncertain. */
  need: number;
  support: Support;
}

// An encoder row is: sign logits, status logits for each sign, two support logits, the vector.
const STATUS_AT = SIGN_IDS.length;
const MENTION_AT = STATUS_AT + SIGN_IDS.length * STATUSES.length;
const OWN_AT = MENTION_AT + 1;
const VECTOR_AT = OWN_AT + 1;

/** Joins the encoder's rows for the windows of one sentence. */
export function toReading(rows: Float32Array[], decisions: Decisions): Reading {
  const { thresholds } = decisions;
  const vectors = rows.map((row) => row.slice(VECTOR_AT));
  const signs = findSigns(rows, thresholds.signs);
  const needs = rows.map((row) => sigmoid(row[MENTION_AT]!) * sigmoid(row[OWN_AT]!));
  const fromHead = rows.map((row, window): Support => {
    // A doubtful mention is enough for a card if it may be the writer's own. Others must be likely.
    if (needs[window]! < thresholds.support && row[MENTION_AT]! < 0) return 'none';
    return row[OWN_AT]! >= 0 ? 'full' : 'soft';
  });
  // A sign that is shown always has its card, even where the support head disagrees.
  const fromSigns = signs
    .filter(({ id }) => SUPPORT_SIGNS.includes(id))
    .map(({ status }): Support => (OWN_STATUSES.includes(status) ? 'full' : 'soft'));
  return {
    vectors,
    score: scoreOf(vectors, decisions),
    signs,
    need: needs.reduce((a, b) => Math.max(a, b)),
    support: strongestSupport([...fromHead, ...fromSigns]),
  };
}

export function scoreOf(vectors: Float32Array[], { pooling, calibration }: Decisions): number {
  return sigmoid(calibration.scale * pool(vectors, pooling) + calibration.bias);
}

export function strongestSupport(levels: Support[]): Support {
  if (levels.includes('full')) return 'full';
  return levels.includes('soft') ? 'soft' : 'none';
}

function findSigns(rows: Float32Array[], thresholds: Record<SignId, number>): Sign[] {
  const signs: Sign[] = [];
  SIGN_IDS.forEach((id, index) => {
    const row = rows.reduce((best, next) => (next[index]! > best[index]! ? next : best));
    const score = sigmoid(row[index]!);
    if (score < thresholds[id]) return;
    const at = STATUS_AT + index * STATUSES.length;
    const logits = row.subarray(at, at + STATUSES.length);
    signs.push({ id, status: STATUSES[logits.indexOf(Math.max(...logits))]!, score });
  });
  return signs.sort((a, b) => b.score - a.score);
}
