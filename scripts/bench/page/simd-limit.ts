import { time } from '../../../src/app/measure/timing.ts';

/** Enough independent sums that none waits for its last result, and few enough for the registers. */
const SUMS = 12;
const TURNS = 5_000_000;
/** Of `i32x4.dot_i16x8_s`, the widest integer product that every browser has. */
const PRODUCTS_A_DOT = 8;

const [I32, V128, FUNCTION, NOTHING] = [0x7f, 0x7b, 0x60, 0x40];
const [LOOP, BRANCH_IF, END, GET, SET, TEE] = [0x03, 0x0d, 0x0b, 0x20, 0x21, 0x22];
const DECREMENT = [0x41, 0x01, 0x6b];
const SPLAT = [0xfd, 0x11];
const ANY_TRUE = [0xfd, 0x53];
const DOT = [0xfd, 0xba, 0x01];
const ADD = [0xfd, 0xae, 0x01];

/**
 * Multiply-adds a second, in a loop of nothing but the dot product and its addition. A real matrix
 * product must also load its operands, so none can be faster.
 */
export async function simdLimit(): Promise<number> {
  const { instance } = await WebAssembly.instantiate(assemble());
  const spin = instance.exports.f as (turns: number) => number;
  const times: number[] = [];
  for (let round = 0; round < 5; round++) times.push(await time(() => spin(TURNS)));
  return (1000 * TURNS * SUMS * PRODUCTS_A_DOT) / Math.min(...times);
}

/** Local 0 counts the turns, 1 is a factor, and the rest are the sums. */
function assemble(): Uint8Array<ArrayBuffer> {
  const sums = Array.from({ length: SUMS }, (_, index) => index + 2);
  const code = [
    [1, SUMS + 1, V128],
    // Each starts as a different value that the compiler cannot know, so that it merges none.
    [1, ...sums].flatMap((local) => [GET, 0, DECREMENT, TEE, 0, SPLAT, SET, local]),
    [LOOP, NOTHING],
    sums.flatMap((sum) => [GET, sum, GET, sum, GET, 1, DOT, ADD, SET, sum]),
    [GET, 0, DECREMENT, TEE, 0, BRANCH_IF, 0, END],
    [GET, 1, ...sums.flatMap((sum) => [GET, sum, ADD]), ANY_TRUE, END],
  ].flat(2);
  const sized = (bytes: number[]): number[] => [
    (bytes.length & 0x7f) | 0x80,
    bytes.length >> 7,
    ...bytes,
  ];
  const section = (id: number, item: number[]): number[] => [id, ...sized([1, ...item])];
  return new Uint8Array([
    ...new TextEncoder().encode('\0asm\x01\0\0\0'),
    ...section(1, [FUNCTION, 1, I32, 1, I32]),
    ...section(3, [0]),
    ...section(7, [1, 'f'.charCodeAt(0), 0, 0]),
    ...section(10, sized(code)),
  ]);
}
