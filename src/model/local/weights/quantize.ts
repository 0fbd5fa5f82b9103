// Q8_0 stores 32 weights in 34 bytes: one 16-bit scale, and a whole number for each weight.
const WEIGHTS_PER_BLOCK = 32;
const BYTES_PER_BLOCK = 34;

export function quantizedLength(weights: number): number {
  return (weights / WEIGHTS_PER_BLOCK) * BYTES_PER_BLOCK;
}

/** The bits of the nearest float16, for a number from 0 to 65,504. Node 20 has no Float16Array. */
function float16Bits(value: number): number {
  let exponent = -14;
  let steps = value * 2 ** 24;
  for (; steps >= 2048; steps /= 2) exponent++;
  const nearest = Math.round(steps);
  const isTieOnOdd = nearest - steps === 0.5 && nearest % 2 === 1;
  return ((exponent + 14) << 10) + nearest - (isTieOnOdd ? 1 : 0);
}

/** Rounds as llama.cpp's own quantizer does, so that every machine writes the same bytes. */
export function quantize(weights: Float32Array): Uint8Array {
  const bytes = new DataView(new ArrayBuffer(quantizedLength(weights.length)));
  let position = 0;
  for (let start = 0; start < weights.length; start += WEIGHTS_PER_BLOCK) {
    const end = start + WEIGHTS_PER_BLOCK;
    let largest = 0;
    for (let at = start; at < end; at++) largest = Math.max(largest, Math.abs(weights[at] ?? 0));
    const scale = Math.fround(largest / 127);
    const inverse = scale && Math.fround(1 / scale);
    bytes.setUint16(position, float16Bits(scale), true);
    position += 2;
    for (let at = start; at < end; at++) {
      const scaled = Math.fround((weights[at] ?? 0) * inverse);
      // The sum is cut toward zero, so a half rounds away from it.
      bytes.setInt8(position++, scaled + 0.5 * Math.sign(scaled));
    }
  }
  return new Uint8Array(bytes.buffer);
}
