import { wrapLanguageModel } from 'ai';
import { judge } from '../../src/judge/judge.ts';
import { fail, type Outcome, pass } from '../../src/judge/outcome.ts';
import type { CheckCase, CheckPlan, Submission } from '../../src/lesson/check/check-case.ts';
import type { Connection } from '../../src/model/connection.ts';
import { replyOf } from '../../src/model/define-model.ts';
import { type Move, scripted } from '../../src/model/scripted.ts';
import { eachCall } from '../../src/model/streams.ts';
import { findEarlyStop, judgeReceipt, receiptOf } from './judge.ts';

const MOST_CALLS = 10;
const QUESTION = 'Is it raining in Porto?';
const REPLY = 'Porto has showers.';

const lookUp = (city: string): Move => ({ tool: 'getWeather', input: { city } });
const ONE_TRY = [lookUp('Porto'), REPLY];
const TWO_TRIES = [lookUp('Oporto'), lookUp('Porto'), REPLY];

/** A scripted model that reports token counts, which grow with the conversation as real ones do. */
function metered(moves: Move[]): Connection {
  const { model, source } = scripted(moves);
  const counting = wrapLanguageModel({
    model,
    middleware: eachCall(async (options, next) => {
      const { content } = await next(options);
      const messages = options.prompt.length;
      return replyOf(content, 120 + 31 * messages, 15 + messages);
    }),
  });
  return { model: counting, source };
}

function replies(name: string, moves: Move[]): CheckCase {
  return {
    name: `${name} (scripted model)`,
    uses: 'code',
    todo: 1,
    async run({ ask }) {
      const trace = await ask(QUESTION, { model: metered(moves) });
      if (trace.failure) return judge(trace);
      const { reply } = receiptOf(trace);
      if (reply === REPLY) return pass('The loop reached the reply.');
      return (
        findEarlyStop(trace) ??
        fail({
          expected: `the model's reply, "${REPLY}"`,
          happened: `The receipt's reply is ${JSON.stringify(reply)}.`,
          advice: 'Keep result.text as the reply in what answer() returns.',
        })
      );
    },
  };
}

async function stopsARunaway({ ask }: Submission): Promise<Outcome> {
  const { steps } = await ask(QUESTION, { model: metered([lookUp('Oporto')]) });
  if (steps.length <= MOST_CALLS) return pass(`The loop stopped after ${steps.length} calls.`);
  return fail({
    expected: `at most ${MOST_CALLS} model calls`,
    happened: `The model asked for the same tool again and again, and got ${steps.length} calls.`,
    advice: 'Only stopWhen ends such a loop, and each call is paid for. Keep a low cap.',
  });
}

function bills(name: string, moves: Move[]): CheckCase {
  return {
    name: `The receipt is right after ${name} (scripted model)`,
    uses: 'code',
    todo: 2,
    run: async ({ ask }) => judgeReceipt(await ask(QUESTION, { model: metered(moves) })),
  };
}

const plan: CheckPlan = {
  cases: [
    replies('The model gets to read a result and reply', ONE_TRY),
    replies('There is room for a second try at the tool', TWO_TRIES),
    {
      name: 'A model that never stops asking is stopped (scripted model)',
      uses: 'code',
      todo: 1,
      run: stopsARunaway,
    },
    bills('one call', [REPLY]),
    bills('two calls', ONE_TRY),
    bills('three calls', TWO_TRIES),
  ],
};

export default plan;
