import { count } from '../../src/base/phrases.ts';
import { ensure, ensurePassed } from '../../src/course/check/cases.ts';
import { findPlumbingFault } from '../../src/judge/faults.ts';
import { type Outcome, pass } from '../../src/judge/outcome.ts';
import { instructionsOf } from '../../src/model/request.ts';
import type { Trace } from '../../src/trace/trace.ts';

export const NAME = /trip\s?mate/i;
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

/**
 * What the model itself wrote. A reply that is cut off while it is still short, as after long
 * thinking, is the cap's doing and says nothing about the instructions.
 */
export function writtenReply(trace: Trace): { text: string; words: number; isCut: boolean } {
  ensureRead(trace);
  const text = trace.steps.at(-1)?.text.trim() ?? '';
  const words = text.match(/\S+/g)?.length ?? 0;
  const fault = findPlumbingFault(trace);
  const isCut = fault?.kind === 'reply-cut' && words > MOST_WORDS;
  if (!isCut) ensurePassed(fault);
  return { text, words, isCut };
}

export function judgeName(trace: Trace): Outcome {
  const { text } = writtenReply(trace);
  ensure(NAME.test(text), {
    expected: 'a reply with the name TripMate',
    happened: `The reply begins: "${text.split(/(?<=[.!?])\s/)[0]}"`,
    advice: 'A model knows only what it is sent. Tell it who it is, in the instructions (TODO 1).',
  });
  return pass('The model gave its name as TripMate.');
}

export function judgeLength(trace: Trace): Outcome {
  const { words, isCut } = writtenReply(trace);
  ensure(words <= MOST_WORDS, {
    expected: `a whole reply of at most ${MOST_WORDS} words`,
    happened: `It ran to ${words} words${isCut ? ', and then maxOutputTokens cut it off' : ''}.`,
    advice:
      'The model is never told about maxOutputTokens. In the instructions, give it a length that it can count (TODO 1).',
  });
  return pass(`The model wrote a whole reply, in ${count(words, 'word')}.`);
}
