import type { Gguf } from './gguf.ts';
import type { Safetensors } from './safetensors.ts';

export interface KnownFile {
  name: string;
  bytes: number;
  sha256: string;
}

/** How a model is got: some files of one revision on the Hugging Face hub become one GGUF. */
export interface Recipe {
  name: string;
  licence: string;
  repository: string;
  revision: string;
  downloads: KnownFile[];
  /** Without it, the one download is the GGUF. */
  convert?(weights: Safetensors, readText: (name: string) => string): Gguf;
  /** Its name is a path inside the models folder. */
  gguf: KnownFile;
}

/** The part of a tokenizer.json that both conversions read. */
export interface Tokenizer {
  model: { vocab: Record<string, number>; merges: [string, string][] };
  added_tokens: { id: number; special: boolean }[];
}

export function tokensInOrder({ model }: Tokenizer): string[] {
  const tokens: string[] = [];
  for (const [token, id] of Object.entries(model.vocab)) tokens[id] = token;
  return tokens;
}
