export type Vector = Float32Array;

/** The cosine of two unit vectors. */
export function dotProduct(a: Vector, b: Vector): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

export function unitVector(numbers: ArrayLike<number>): Vector {
  const vector = Float32Array.from(numbers);
  const length = Math.sqrt(dotProduct(vector, vector)) || 1;
  return vector.map((number) => number / length);
}

/** The direction in which several vectors point, taken together. */
export function centreOf(vectors: Vector[]): Vector {
  const sumAt = (at: number): number => vectors.reduce((sum, each) => sum + (each[at] ?? 0), 0);
  return unitVector(Array.from(vectors[0] ?? [], (_, at) => sumAt(at)));
}
