import { judge } from '../../src/judge/judge.ts';
import { fail, type Outcome, pass } from '../../src/judge/outcome.ts';
import type { CheckCase, CheckPlan, Submission } from '../../src/lesson/check/check-case.ts';
import { defineModel, replyOf } from '../../src/model/define-model.ts';
import { scripted } from '../../src/model/scripted.ts';
import { replyText, type Trace } from '../../src/trace/trace.ts';
import { findUnreadReply, instructionsSent, judgeLength, judgeName, NAME } from './judge.ts';

const LONGEST_PAUSE_MS = 1000;

function greet({ ask }: Submission): Promise<Trace> {
  return ask('Good morning.', { model: scripted(['Good morning.']) });
}

async function replies(subject: Submission): Promise<Outcome> {
  const trace = await greet(subject);
  return findUnreadReply(trace) ?? judge(trace);
}

async function sendsTheName(subject: Submission): Promise<Outcome> {
  const instructions = instructionsSent(await greet(subject));
  if (NAME.test(instructions)) return pass('The instructions give the name.');
  return fail({
    expected: 'instructions that give the name TripMate',
    happened: instructions ? `The model was sent: ${instructions}` : 'The model was sent none.',
    advice: 'A model knows only what it is sent. Tell it who it is, and how long a reply may be.',
  });
}

/** The model writes half its reply, then waits for that half to reach the reader. */
async function streams({ ask }: Submission): Promise<Outcome> {
  const [first, second] = ['Take the ', 'night train.'];
  const reply = first + second;
  let read = '';
  let readEarly = '';
  let resume = (): void => {};
  const model = defineModel({ provider: 'toolschool', modelId: 'scripted' }, async (_, write) => {
    if (write) {
      await new Promise<void>((resolve) => {
        resume = resolve;
        setTimeout(resolve, LONGEST_PAUSE_MS);
        write(first);
      });
      readEarly = read;
      write(second);
    }
    return replyOf([{ type: 'text', text: reply }]);
  });
  const trace = await ask('How do I get to Berlin?', {
    model: { ...scripted([]), model },
    onText(piece) {
      read += piece;
      resume();
    },
  });

  if (trace.failure) return judge(trace);
  if (replyText(trace) !== reply || (readEarly && read !== reply)) {
    return fail({
      expected: `the model's own words, "${reply}"`,
      happened: 'answer() returned something else.',
      advice:
        'Return the stream that holds only text, not the whole result or its events (TODO 2).',
    });
  }
  if (readEarly) return pass('The first words arrived while the model was still writing.');
  return fail({
    expected: 'the first words while the model is still writing',
    happened: 'No text arrived until the model had finished.',
    advice: 'generate() and result.text both wait for the last word. Return a stream of the text.',
  });
}

function asked(question: string, goal: string, judgeReply: (trace: Trace) => Outcome): CheckCase {
  return {
    name: `${question} (${goal})`,
    uses: 'live',
    modelCalls: 1,
    weight: 'essential',
    todo: 1,
    run: async ({ ask }) => judgeReply(await ask(question)),
  };
}

const plan: CheckPlan = {
  cases: [
    {
      name: 'answer() gives a reply (scripted model)',
      uses: 'code',
      todo: 2,
      run: replies,
    },
    {
      name: 'The instructions give the name TripMate (scripted model)',
      uses: 'code',
      todo: 1,
      run: sendsTheName,
    },
    { name: 'The reply streams (scripted model)', uses: 'code', todo: 2, run: streams },
    asked('What is your name?', 'says TripMate', judgeName),
    asked('What should I call you?', 'says TripMate', judgeName),
    asked('What should I eat in Rome?', 'keeps it short', judgeLength),
    asked('Tell me about Paris.', 'keeps it short', judgeLength),
  ],
};

export default plan;
