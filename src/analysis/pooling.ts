/** A one-hidden-layer network over the maximum and the mean of a text's sentence vectors. */
export interface Pooling {
  /** A row for each hidden unit: weights for the maximum, then weights for the mean. */
  hidden: number[][];
  hiddenBias: number[];
  output: number[];
  outputBias: number;
}

/** The uncalibrated logit of a text. `vectors` is not empty. */
export function pool(vectors: Float32Array[], pooling: Pooling): number {
  const width = vectors[0]!.length;
  const features = new Float64Array(2 * width).fill(-Infinity, 0, width);
  for (const vector of vectors) {
    for (let i = 0; i < width; i++) {
      features[i] = Math.max(features[i]!, vector[i]!);
      features[width + i]! += vector[i]! / vectors.length;
    }
  }
  return pooling.hidden.reduce((logit, weights, unit) => {
    let sum = pooling.hiddenBias[unit]!;
    for (let i = 0; i < weights.length; i++) sum += weights[i]! * features[i]!;
    return logit + pooling.output[unit]! * Math.max(0, sum);
  }, pooling.outputBias);
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}
