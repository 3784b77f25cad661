import { sigmoid } from '../../src/analysis/pooling.ts';

/** Pairs of a feature's index and its value. */
export type Features = [number, number][];

export interface Example {
  features: Features;
  positive: boolean;
}

const STEPS = 1500;
const MOMENTUM = 0.95;

export function logitOf(weights: Float64Array, features: Features): number {
  return features.reduce((sum, [index, value]) => sum + weights[index]! * value, 0);
}

/** Logistic regression by full-batch gradient descent. A bias is a feature like any other. */
export function fitLogistic(
  examples: Example[],
  size: number,
  rate: number,
  penalty: number,
): Float64Array {
  const weights = new Float64Array(size);
  const velocity = new Float64Array(size);
  // Typed arrays, since walking millions of pairs at each step takes minutes.
  const packed = examples.map(({ features, positive }) => ({
    indexes: Int32Array.from(features, ([index]) => index),
    values: Float64Array.from(features, ([, value]) => value),
    target: Number(positive),
  }));
  for (let step = 0; step < STEPS; step++) {
    for (let i = 0; i < size; i++) velocity[i] = MOMENTUM * velocity[i]! + penalty * weights[i]!;
    for (const { indexes, values, target } of packed) {
      let logit = 0;
      for (let i = 0; i < values.length; i++) logit += weights[indexes[i]!]! * values[i]!;
      const error = (sigmoid(logit) - target) / examples.length;
      for (let i = 0; i < values.length; i++) velocity[indexes[i]!]! += error * values[i]!;
    }
    for (let i = 0; i < size; i++) weights[i]! -= rate * velocity[i]!;
  }
  return weights;
}
