import type { Connection } from './connection.ts';
import { type Content, defineModel, type Reply, replyOf, toolCallPart } from './define-model.ts';
import type { Message, ModelRequest } from './request.ts';
import { messagesOf, requestOf } from './request.ts';

export interface ScriptedCall {
  tool: string;
  input: unknown;
}

/** What a model can do with its turn: write text, call a tool, or several of these at once. */
export type Move = string | ScriptedCall | (string | ScriptedCall)[];

export interface ScriptTurn {
  /** Counts from 0. */
  index: number;
  messages: Message[];
  request: ModelRequest;
}

export type Script = Move[] | ((turn: ScriptTurn) => Move | Promise<Move>);

function replyWith(move: Move): Reply {
  const toContent = (part: string | ScriptedCall): Content =>
    typeof part === 'string' ? { type: 'text', text: part } : toolCallPart(part.tool, part.input);
  return replyOf([move].flat().map(toContent));
}

/**
 * A fake model for testing the code around a model. It plays a list of moves, repeating the last
 * one, or asks a function, which may wait or throw.
 */
export function scripted(script: Script): Connection {
  let turns = 0;
  const model = defineModel({ provider: 'toolschool', modelId: 'scripted' }, async (options) => {
    const index = turns++;
    if (Array.isArray(script)) return replyWith(script[index] ?? script.at(-1) ?? '');
    const request = requestOf(options);
    return replyWith(await script({ index, messages: messagesOf(request), request }));
  });
  const label = 'a scripted model (fixed moves, not a language model)';
  return { model, source: { kind: 'scripted', id: 'scripted', label } };
}
