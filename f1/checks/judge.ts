import { count } from '../../src/base/phrases.ts';
import { judge } from '../../src/judge/judge.ts';
import { fail, type Outcome, pass } from '../../src/judge/outcome.ts';
import { instructionsOf } from '../../src/model/request.ts';
import { replyText, type Trace } from '../../src/trace/trace.ts';

export const NAME = /trip\s?mate/i;
const MOST_WORDS = 50;

export function instructionsSent({ steps: [first] }: Trace): string {
  return first ? instructionsOf(first.request).trim() : '';
}

/** A stream that nobody reads has made no model call yet. */
export function findUnreadReply({ failure, steps }: Trace): Outcome | undefined {
  if (failure || steps.length > 0) return undefined;
  return fail({
    expected: 'a reply, or a stream of its text',
    happened: 'answer() returned something else, so no reply was read.',
    advice: 'Await agent.stream(), then return its stream of text, not the whole result (TODO 2).',
  });
}

export function judgeName(trace: Trace): Outcome {
  if (trace.failure) return judge(trace);
  const reply = replyText(trace).trim();
  if (NAME.test(reply)) return pass('The model gave its name as TripMate.');
  return fail({
    expected: 'a reply with the name TripMate',
    happened: `The reply begins: "${reply.split(/(?<=[.!?])\s/)[0]}"`,
    advice: 'A model knows only what it is sent. Tell it who it is, in the instructions (TODO 1).',
  });
}

export function judgeLength(trace: Trace): Outcome {
  const usual = judge(trace);
  const isCut = usual.kind === 'reply-cut';
  if (usual.kind !== 'pass' && !isCut) return usual;
  const words = replyText(trace).match(/\S+/g)?.length ?? 0;
  if (!isCut && words <= MOST_WORDS) return pass(`A whole reply, in ${count(words, 'word')}.`);
  return fail({
    expected: `a whole reply of at most ${MOST_WORDS} words`,
    happened: isCut
      ? `maxOutputTokens cut it off after ${count(words, 'word')}.`
      : `It ran to ${count(words, 'word')}.`,
    advice:
      'The model is never told of maxOutputTokens. Give it a length that it can count, in the instructions (TODO 1), and a cap with room for that length.',
  });
}
