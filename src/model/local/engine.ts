// One model file, loaded once for the whole process.
import type { LlamaModel, Token } from 'node-llama-cpp';
import pLimit, { type LimitFunction } from 'p-limit';
import { type Chat, type ChatTemplate, chatTemplate } from './chat-template.ts';
import type { GgufFile } from './model-file.ts';
import { loadWeights } from './runtime/load-weights.ts';
import { type Writer, writerFor } from './writer.ts';

export interface Engine {
  name: string;
  model: LlamaModel;
  template: ChatTemplate;
  write: Writer;
  /** Requests take turns. */
  inTurn: LimitFunction;
}

// A character that Unicode sets aside for a program's own use.
const BREAK = '\uFDD0';

/**
 * The text that the model reads, and its tokens. Only the template may write a mark such as
 * <|start_of_role|>. One in a message is broken in two, so that it is read as ordinary letters.
 */
export function promptFor(
  { model, template }: Engine,
  chat: Chat,
  begun = '',
): { text: string; tokens: Token[] } {
  let json = JSON.stringify(chat);
  for (const token of new Set(model.tokenize(json, true))) {
    if (!model.isSpecialToken(token)) continue;
    const mark = model.detokenize([token], true);
    if (mark.length > 1) json = json.replaceAll(mark, () => mark[0] + BREAK + mark.slice(1));
  }
  const pieces = (template.render(JSON.parse(json)) + begun).split(BREAK);
  const tokens = pieces.flatMap((piece) => model.tokenize(piece, true));
  const { bos, shouldPrependBosToken } = model.tokens;
  if (shouldPrependBosToken && bos !== null && tokens[0] !== bos) tokens.unshift(bos);
  return { text: pieces.join(''), tokens };
}

async function startEngine({ name, path }: GgufFile): Promise<Engine> {
  const model = await loadWeights(path);
  const template = chatTemplate(name, model.fileInfo.metadata.tokenizer?.chat_template, {
    bos_token: model.tokens.bosString ?? '',
    eos_token: model.tokens.eosString ?? '',
  });
  return { name, model, template, write: writerFor(model), inTurn: pLimit(1) };
}

const engines = new Map<string, Promise<Engine>>();

export function engineFor(file: GgufFile): Promise<Engine> {
  const key = file.path + file.digest;
  const engine = engines.get(key) ?? startEngine(file);
  engines.set(key, engine);
  engine.catch(() => engines.delete(key));
  return engine;
}
