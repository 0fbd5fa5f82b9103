// Reading ten tokens takes a model little longer than writing three. So it is given a guess at
// what it will write, and keeps the part that it agrees with. The reply is the same, only sooner.
import type { LlamaContextSequence, Token } from 'node-llama-cpp';

const LONGEST_GUESS = 8;

/**
 * What followed the last time that `seen` ended as it does now. A longer match guesses further.
 * With no match it still guesses one token, so that none is read alone (see writer.ts).
 */
export function guessNext<T>(seen: T[]): T[] {
  const last = seen.length - 1;
  let best = { end: last - 1, length: 0 };
  for (let end = last - 1; end >= 0 && best.length < LONGEST_GUESS; end--) {
    let length = 0;
    while (length < LONGEST_GUESS && seen[end - length] === seen[last - length]) length++;
    if (length > best.length) best = { end, length };
  }
  return seen.slice(best.end + 1, best.end + 1 + Math.max(1, best.length));
}

/** The likeliest token, again and again. `seen` ends in the one token that is still to be read. */
export async function* likeliestTokens(
  sequence: LlamaContextSequence,
  seen: Token[],
): AsyncGenerator<{ token: Token }> {
  for (;;) {
    const start = sequence.nextTokenIndex;
    // Some kinds of model cannot take a token back.
    const guesses = sequence.needsCheckpoints ? [] : guessNext(seen);
    const answers = await sequence.controlledEvaluate(
      [...seen.slice(-1), ...guesses].map((token) => [token, { generateNext: { token: true } }]),
    );
    for (const [at, answer] of answers.entries()) {
      const token = answer?.next.token as Token;
      seen.push(token);
      yield { token };
      if (token === guesses[at]) continue;
      await sequence.eraseContextTokenRanges([
        { start: start + at + 1, end: start + answers.length },
      ]);
      break;
    }
  }
}

export const ROOM_FOR_GUESSES = LONGEST_GUESS + 2;
