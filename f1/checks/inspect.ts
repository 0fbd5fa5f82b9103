import { count, ensure, instructionsOf, type Outcome, type Trace } from '../../src/course/kit.ts';

const MOST_WORDS = 50;

export function instructionsSent({ steps: [first] }: Trace): string {
  return first ? instructionsOf(first.request).trim() : '';
}

/** A stream that nobody reads has made no model call yet. */
export function ensureRead({ failure, steps }: Trace): void {
  ensure(failure || steps.length > 0, {
    expected: 'a reply, or a stream of its text',
    happened: 'answer() returned something else, so no reply was read.',
    advice: 'Await agent.stream(), then return its stream of text, not the whole result (TODO 2).',
  });
}

export function inspectReply(trace: Trace, verdict: Outcome): string | undefined {
  ensureRead(trace);
  ensure(verdict.kind !== 'needs-live' || instructionsSent(trace), {
    expected: 'a request with instructions',
    happened: 'The question went out alone: nothing in it says TripMate, or how to reply.',
    advice:
      'The offline router writes no replies. To see what a real model made of this request: npm run f1 -- --recorded',
  });
  const { text = '', stopReason } = trace.steps.at(-1) ?? {};
  ensure(verdict.kind !== 'wrong-reply' || /trip ?mate/i.test(instructionsSent(trace)), {
    expected: 'a reply with the name TripMate',
    happened: `The reply begins: "${text.split(/(?<=[.!?])\s/)[0]}"`,
    advice: 'A model knows only what it is sent. Tell it who it is, in the instructions (TODO 1).',
  });
  const words = text.match(/\S+/g)?.length ?? 0;
  ensure(words <= MOST_WORDS, {
    expected: `a whole reply of at most ${MOST_WORDS} words`,
    happened: `It ran to ${words} words${stopReason === 'length' ? ', and then maxOutputTokens cut it off' : ''}.`,
    advice:
      'The model is never told about maxOutputTokens. In the instructions, give it a length that it can count (TODO 1).',
  });
  return `The model gave the reply that was wanted, in ${count(words, 'word')}.`;
}
