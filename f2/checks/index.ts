import { type LanguageModelMiddleware, simulateStreamingMiddleware } from 'ai';
import { ensure, scriptedCase } from '../../src/course/check/cases.ts';
import type { CheckCase, CheckPlan } from '../../src/course/check/check-case.ts';
import { ensureQuestionSent } from '../../src/course/check/question-sent.ts';
import { replyOf } from '../../src/model/define-model.ts';
import type { Move } from '../../src/model/scripted.ts';
import type { Trace } from '../../src/trace/trace.ts';
import { ensureReplied, judgeReceipt } from './judge.ts';

const MOST_CALLS = 10;
const REPLY = 'Porto has showers.';

const lookUp = (city: string): Move => ({ tool: 'getWeather', input: { city } });
const ONE_TRY = [lookUp('Porto'), REPLY];
const TWO_TRIES = [lookUp('Oporto'), lookUp('Porto'), REPLY];

/** Gives each reply token counts, which grow with the conversation as real ones do. */
const meter: LanguageModelMiddleware = {
  async wrapGenerate({ doGenerate, params: { prompt } }) {
    return replyOf((await doGenerate()).content, 120 + 31 * prompt.length, 15 + prompt.length);
  },
};

function loop(
  name: string,
  todo: number,
  script: Move[],
  judge: (trace: Trace) => unknown,
): CheckCase {
  return scriptedCase({
    name,
    todo,
    question: 'Is it raining in Porto?',
    script,
    middleware: [simulateStreamingMiddleware(), meter],
    judge(trace) {
      ensureQuestionSent(trace);
      judge(trace);
    },
  });
}

function ensureStopped({ steps }: Trace): void {
  ensure(steps.length <= MOST_CALLS, {
    expected: `at most ${MOST_CALLS} model calls`,
    happened: `The model kept asking for the tool, and got ${steps.length} calls.`,
    advice: 'Only stopWhen ends such a loop, and each call is paid for. Keep a low cap.',
  });
}

const plan: CheckPlan = {
  cases: [
    loop('The model gets to read a result and reply', 1, ONE_TRY, ensureReplied),
    loop('There is room for a second try at the tool', 1, TWO_TRIES, ensureReplied),
    loop('A model that keeps getting errors is stopped', 1, [lookUp('Oporto')], ensureStopped),
    loop('A model that keeps getting results is stopped', 1, [lookUp('Porto')], ensureStopped),
    loop('The receipt is right after one call', 2, [REPLY], judgeReceipt),
    loop('The receipt is right after two calls', 2, ONE_TRY, judgeReceipt),
    loop('The receipt is right after three calls', 2, TWO_TRIES, judgeReceipt),
  ],
};

export default plan;
