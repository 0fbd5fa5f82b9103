import { wrapLanguageModel } from 'ai';
import { type Connection, withFacts } from '../model/connection.ts';
import { requestKey, requestOf } from '../model/request.ts';
import { type Move, type ScriptTurn, scripted } from '../model/scripted.ts';
import { eachCall } from '../model/streams.ts';
import type { Recording } from './recording.ts';
import { recordedSteps } from './replay.ts';
import { estimateTokens, splitEstimator } from './token-split.ts';

export interface PlayerTurn extends ScriptTurn {
  /** The size of what the player has been sent, and whether it was counted or estimated. */
  tokens: { count: number; how: string };
}

/**
 * A person as an AI SDK model. With the lesson's recording, the tools see the recorded time, and
 * a request that the recorded model also had shows that model's token count.
 */
export function you(
  chooseMove: (turn: PlayerTurn) => Promise<Move>,
  recording?: Recording,
): Connection {
  const recorded = recording && recordedSteps(recording);
  // What the recorded model counted beyond our estimate, such as its own template.
  let unestimated = 0;
  let previousMove: Promise<unknown> = Promise.resolve();

  const sizes = new Map<string, number>();
  const splitOf = splitEstimator();

  const { model } = scripted((turn) => {
    const counted = recorded?.get(requestKey(turn.request))?.usage?.inputTokens;
    const estimate = estimateTokens(turn.request);
    if (counted) unestimated = Math.max(0, counted - estimate);
    const tokens = counted
      ? { count: counted, how: `counted on ${recording?.model.id}` }
      : { count: estimate + unestimated, how: 'estimated' };
    sizes.set(requestKey(turn.request), tokens.count);
    // A person makes one move at a time, even when the code asks for several at once.
    const move = previousMove.then(() => chooseMove({ ...turn, tokens }));
    previousMove = move;
    return move;
  });
  // The finished run shows each call at the size that the player was told.
  const middleware = eachCall(async (params, call) => {
    const reply = await call(params);
    const request = requestOf(params);
    const key = requestKey(request);
    const split = recorded?.get(key)?.split;
    const counted = split?.method === 'estimated' ? undefined : split;
    return withFacts(reply, { split: splitOf(request, sizes.get(key), counted) });
  });
  return {
    model: wrapLanguageModel({ model, middleware }),
    source: { kind: 'you', id: 'you', label: 'you, playing the model' },
    clock: recording && new Date(recording.recordedAt),
  };
}
