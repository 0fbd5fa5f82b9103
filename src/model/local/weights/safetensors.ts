// Safetensors is the format that a model's makers publish: a JSON header, then raw numbers.
import { open } from 'node:fs/promises';

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

export interface Matrix {
  rows: number;
  /** A list of numbers is a matrix of one row. */
  columns: number;
  read(firstRow: number, rows: number): Promise<Float32Array>;
}

export interface Safetensors {
  matrix(name: string): Matrix;
  close(): Promise<void>;
}

/** A bfloat16 is the upper half of a float32. */
function widen(bytes: ArrayBuffer): Float32Array {
  const halves = new Uint16Array(bytes);
  const bits = new Uint32Array(halves.length);
  for (let at = 0; at < halves.length; at++) bits[at] = (halves[at] as number) << 16;
  return new Float32Array(bits.buffer);
}

export async function openSafetensors(path: string): Promise<Safetensors> {
  const file = await open(path);
  async function bytesAt(position: number, length: number): Promise<ArrayBuffer> {
    const bytes = new Uint8Array(length);
    await file.read(bytes, 0, length, position);
    return bytes.buffer;
  }
  const headerLength = new DataView(await bytesAt(0, 8)).getUint32(0, true);
  const header: Record<string, Entry> = JSON.parse(
    new TextDecoder().decode(await bytesAt(8, headerLength)),
  );

  function matrix(name: string): Matrix {
    const entry = header[name];
    if (!entry) throw new Error(`${path} has no tensor named ${name}.`);
    const [columns = 1, rows = 1] = entry.shape.toReversed();
    const isHalf = entry.dtype === 'BF16';
    const rowLength = columns * (isHalf ? 2 : 4);
    const start = 8 + headerLength + entry.data_offsets[0];
    return {
      rows,
      columns,
      async read(firstRow, count) {
        const bytes = await bytesAt(start + firstRow * rowLength, count * rowLength);
        return isHalf ? widen(bytes) : new Float32Array(bytes);
      },
    };
  }
  return { matrix, close: () => file.close() };
}
