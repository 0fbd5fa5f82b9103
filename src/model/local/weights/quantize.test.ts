import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quantize } from './quantize.ts';

const float16 = (bits) =>
  bits < 1024 ? bits * 2 ** -24 : (1024 + (bits % 1024)) * 2 ** ((bits >> 10) - 25);

test('every weight comes back to within one step of its block', () => {
  const block = fc.float32Array({ minLength: 32, maxLength: 32, min: -8, max: 8, noNaN: true });
  const comesBack = (weights) => {
    const bytes = new DataView(quantize(weights).buffer);
    const scale = float16(bytes.getUint16(0, true));
    return weights.every(
      (weight, at) => Math.abs(bytes.getInt8(2 + at) * scale - weight) <= scale * 0.6 + 1e-5,
    );
  };
  fc.assert(fc.property(block, comesBack), { seed: 1 });
});

test('a half rounds away from zero', () => {
  const weights = new Float32Array(32);
  weights.set([127, 0.5, -0.5, 2.5]);
  expect([...new Int8Array(quantize(weights).buffer, 2, 4)]).toEqual([127, 1, -1, 3]);
});
