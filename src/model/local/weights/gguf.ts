// GGUF is the format that llama.cpp runs: github.com/ggml-org/ggml/blob/master/docs/gguf.md
import { quantize, quantizedLength } from './quantize.ts';
import type { Matrix } from './safetensors.ts';

/** A bare number is stored as a whole one, and a list of numbers as whole ones with a sign. */
type Value = string | boolean | number | { float: number } | string[] | number[];

export interface Tensor extends Matrix {
  name: string;
  isQuantized?: boolean;
}

export interface Gguf {
  metadata: Record<string, Value>;
  tensors: Tensor[];
}

export const TOKEN_TYPE = { normal: 1, control: 3, userDefined: 4 } as const;
const VALUE_TYPE = { uint32: 4, int32: 5, float32: 6, boolean: 7, string: 8, list: 9 };
const TENSOR_TYPE = { float32: 0, q8: 8 };
const VERSION = 3;
const ALIGNMENT = 32;
const ROWS_AT_A_TIME = 4096;

const bytesOf = (numbers: ArrayBufferView): Uint8Array => new Uint8Array(numbers.buffer);
const uint32 = (value: number): Uint8Array => bytesOf(Uint32Array.of(value));
const uint64 = (value: number): Uint8Array => bytesOf(BigUint64Array.of(BigInt(value)));
const padding = (length: number): Uint8Array => new Uint8Array(-length & (ALIGNMENT - 1));

function text(value: string): Uint8Array {
  const bytes = Buffer.from(`\0\0\0\0\0\0\0\0${value}`);
  bytes.writeUInt32LE(bytes.length - 8);
  return bytes;
}

function typed(value: Value): Uint8Array[] {
  if (typeof value === 'string') return [uint32(VALUE_TYPE.string), text(value)];
  if (typeof value === 'boolean') return [uint32(VALUE_TYPE.boolean), Uint8Array.of(+value)];
  if (typeof value === 'number') return [uint32(VALUE_TYPE.uint32), uint32(value)];
  if ('float' in value) return [uint32(VALUE_TYPE.float32), bytesOf(Float32Array.of(value.float))];
  const itemType = typeof value[0] === 'string' ? VALUE_TYPE.string : VALUE_TYPE.int32;
  const items = value.map((item) => (typeof item === 'string' ? text(item) : uint32(item)));
  return [uint32(VALUE_TYPE.list), uint32(itemType), uint64(value.length), Buffer.concat(items)];
}

function lengthOf({ rows, columns, isQuantized }: Tensor): number {
  return isQuantized ? quantizedLength(rows * columns) : rows * columns * 4;
}

function headerOf({ metadata, tensors }: Gguf): Uint8Array {
  const entries = Object.entries(metadata);
  let offset = 0;
  const index = tensors.flatMap((tensor) => {
    const shape = tensor.rows === 1 ? [tensor.columns] : [tensor.columns, tensor.rows];
    const type = tensor.isQuantized ? TENSOR_TYPE.q8 : TENSOR_TYPE.float32;
    const start = uint64(offset);
    offset += lengthOf(tensor) + padding(lengthOf(tensor)).length;
    return [text(tensor.name), uint32(shape.length), ...shape.map(uint64), uint32(type), start];
  });
  return Buffer.concat([
    Buffer.from('GGUF'),
    uint32(VERSION),
    uint64(tensors.length),
    uint64(entries.length),
    ...entries.flatMap(([key, value]) => [text(key), ...typed(value)]),
    ...index,
  ]);
}

/** The file's bytes, a few megabytes at a time, so that a whole model is never in memory. */
export async function* ggufBytes(gguf: Gguf): AsyncGenerator<Uint8Array> {
  const header = headerOf(gguf);
  yield header;
  yield padding(header.length);
  for (const tensor of gguf.tensors) {
    for (let row = 0; row < tensor.rows; row += ROWS_AT_A_TIME) {
      const weights = await tensor.read(row, Math.min(ROWS_AT_A_TIME, tensor.rows - row));
      yield tensor.isQuantized ? quantize(weights) : bytesOf(weights);
    }
    yield padding(lengthOf(tensor));
  }
}
