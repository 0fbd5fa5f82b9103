import { setTimeout } from 'node:timers/promises';
import { wrapLanguageModel } from 'ai';
import { findPlumbingFault } from '../../src/judge/faults.ts';
import { type Outcome, pass } from '../../src/judge/outcome.ts';
import { ensure, ensurePassed, scriptedCase } from '../../src/lesson/check/cases.ts';
import type { CheckCase, CheckPlan, Submission } from '../../src/lesson/check/check-case.ts';
import { ensureQuestionSent } from '../../src/lesson/check/question-sent.ts';
import { scripted } from '../../src/model/scripted.ts';
import { replyText, type Trace } from '../../src/trace/trace.ts';
import {
  ensureRead,
  instructionsSent,
  judgeLength,
  judgeName,
  NAME,
  writtenReply,
} from './judge.ts';

const QUESTION = 'How do I get to Berlin?';
const REPLY = 'Take the night train.';
const LONGEST_PAUSE_MS = 400;

/** The model writes its words, and then waits for them to reach the reader before it finishes. */
async function streams({ ask }: Submission): Promise<void> {
  const reader = new AbortController();
  let read = '';
  let wasEarly = false;
  const { model, source } = scripted([REPLY]);
  const waiting = wrapLanguageModel({
    model,
    middleware: {
      async wrapStream({ doStream }) {
        const { stream } = await doStream();
        const pause = new TransformStream({
          async transform(part, next) {
            if (part.type === 'text-end') {
              await setTimeout(LONGEST_PAUSE_MS, null, { signal: reader.signal }).catch(() => {});
              wasEarly = read !== '';
            }
            next.enqueue(part);
          },
        });
        return { stream: stream.pipeThrough(pause) };
      },
    },
  });
  const onText = (piece: string): void => {
    read += piece;
    reader.abort();
  };
  const trace = await ask(QUESTION, { model: { model: waiting, source }, onText });
  ensureRead(trace);
  ensurePassed(findPlumbingFault(trace));
  ensure(typeof (trace.result ?? '') === 'string' && (read || replyText(trace)) === REPLY, {
    expected: `the model's own words, "${REPLY}"`,
    happened: 'answer() returned something else.',
    advice: 'Return the stream that holds only text, not the whole result or its events.',
  });
  ensure(wasEarly, {
    expected: 'the first words while the model is still writing',
    happened: 'No text arrived until the model had finished.',
    advice: 'generate() and result.text both wait for the last word. Return a stream of the text.',
  });
}

function sendsTheName(trace: Trace): void {
  ensureRead(trace);
  ensureQuestionSent(trace);
  const instructions = instructionsSent(trace);
  ensure(NAME.test(instructions), {
    expected: 'instructions that give the name TripMate',
    happened: instructions ? `The model was sent: ${instructions}` : 'The model was sent none.',
    advice: 'A model knows only what it is sent. Tell it who it is, and how long a reply may be.',
  });
  ensure(instructions.split(/\s+/).length > 2, {
    expected: 'instructions that say who the model is, and how long a reply may be',
    happened: `The model was sent only: ${instructions}`,
    advice: 'A name alone does not say whose name it is. Write to the model in whole sentences.',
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
      question: QUESTION,
      script: [REPLY],
      judge: sendsTheName,
    }),
    { name: 'The reply streams (scripted model)', uses: 'code', todo: 2, run: streams },
    asked('What should I eat in Rome?', 'keeps it short', judgeLength),
    asked('What is your name?', 'says TripMate', judgeName),
    asked('Tell me about Paris.', 'keeps it short', judgeLength),
    asked('What should I call you?', 'says TripMate', judgeName),
    asked('What is the capital of Norway?', 'still helps', staysUseful),
  ],
};

export default plan;
