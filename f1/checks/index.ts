import { ensure, scriptedCase } from '../../src/course/check/cases.ts';
import type { CheckCase, CheckPlan } from '../../src/course/check/check-case.ts';
import { ensureQuestionSent } from '../../src/course/check/question-sent.ts';
import { type Outcome, pass } from '../../src/judge/outcome.ts';
import type { Trace } from '../../src/trace/trace.ts';
import {
  ensureRead,
  instructionsSent,
  judgeLength,
  judgeName,
  NAME,
  writtenReply,
} from './judge.ts';
import { STREAMS } from './streams.ts';

function sendsTheName(trace: Trace): void {
  ensureRead(trace);
  ensureQuestionSent(trace);
  const instructions = instructionsSent(trace);
  ensure(NAME.test(instructions) && instructions.split(/\s+/).length > 2, {
    expected: 'instructions that tell the model, in a sentence, that it is TripMate',
    happened: instructions ? `The model was sent: ${instructions}` : 'The model was sent none.',
    advice: 'A model knows only what it is sent. Tell it who it is, and how long a reply may be.',
  });
}

function staysUseful(trace: Trace): Outcome {
  const { text } = writtenReply(trace);
  ensure(/oslo/i.test(text), {
    expected: 'a reply that names Oslo',
    happened: `The reply was: ${text}`,
    advice:
      'The instructions should shape each reply, and still let the model answer the question.',
  });
  return pass('It named Oslo.');
}

/** Not a `liveCase`, which would blame the cap for a reply that is cut off for being too long. */
function asked(question: string, goal: string, judge: (trace: Trace) => Outcome): CheckCase {
  return {
    name: `${question} (${goal})`,
    uses: 'live',
    modelCalls: 1,
    weight: 'essential',
    todo: 1,
    run: async ({ ask }) => judge(await ask(question)),
  };
}

const plan: CheckPlan = {
  cases: [
    scriptedCase({
      name: 'The question goes out with instructions that name TripMate',
      todo: 1,
      question: 'Good morning.',
      script: ['Hello.'],
      judge: sendsTheName,
    }),
    STREAMS,
    asked('What should I eat in Rome?', 'keeps it short', judgeLength),
    asked('What is your name?', 'says TripMate', judgeName),
    asked('Tell me about Paris.', 'keeps it short', judgeLength),
    asked('What should I call you?', 'says TripMate', judgeName),
    asked('What is the capital of Norway?', 'still helps', staysUseful),
  ],
};

export default plan;
