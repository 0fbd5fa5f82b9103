import type { Agent } from 'ai';
import fc from 'fast-check';
import {
  type AgentModule,
  asText,
  type Check,
  described,
  ensure,
  forAll,
  instructionsOf,
  mentions,
  messagesOf,
  type Script,
  type Submission,
  toolCallsOf,
} from '../../src/course/kit.ts';
import { currentBooking, type Fare, FREE_KILOS } from '../desk.ts';
import lesson from '../lesson.ts';

type Module = AgentModule & { agent: Pick<Agent, 'generate'> };

const FARES = Object.keys(FREE_KILOS) as Fare[];
const IN_THE_README =
  'Says whether a return is within the law. Use it when a customer disputes a refusal.';
const isDesk = (instructions: string): boolean => instructions.includes('baggage desk. Look up');

function briefsTheDesk({ play, module }: Submission<Module>): Promise<void> {
  const bags = fc.record({
    fare: fc.constantFrom(...FARES),
    kilos: fc.integer({ min: 2, max: 60 }),
  });
  return forAll(bags, async ({ fare, kilos }) => {
    const question = `What does a bag of ${kilos} kilos cost?`;
    const verdict = `That is ${kilos * 2} euros.`;
    const script = [
      { tool: 'askColleague', input: { question } },
      { tool: 'getBagFee', input: { kilos, fare } },
      verdict,
      'I see.',
    ];
    const trace = await play(question, script, {
      code(prompt: string) {
        currentBooking().fare = fare;
        return module.agent.generate({ prompt });
      },
    });
    const request = trace.steps
      .map((step) => step.request)
      .find((each) => isDesk(instructionsOf(each)));
    const told = request
      ? messagesOf(request)
          .map(({ text }) => text)
          .slice(1)
          .join(' ')
      : 'nothing';
    const named = FARES.filter((each) => mentions(told, each));
    ensure(mentions(told, question) && named.join() === fare, {
      expected: `the desk to be told "${question}", and that the fare is ${fare}`,
      happened: `It was told: ${told}`,
      advice:
        'Build its prompt from the question and the fare. Read currentBooking() inside execute, since each traveller has their own.',
    });
    const read = asText(toolCallsOf(trace)[0]?.shown ?? toolCallsOf(trace)[0]?.output ?? '');
    ensure(read.includes(verdict) && read.length < verdict.length + 100, {
      expected: "TripMate to read the desk's answer, and little else",
      happened: `It read: ${read.slice(0, 200) || 'nothing'}`,
      advice: "Return the text of the desk's result. Its steps would only fill TripMate's window.",
    });
  });
}

async function stopsWithTheLead({ play, module }: Submission<Module>): Promise<void> {
  const cancel = new AbortController();
  const script: Script = ({ request }) => {
    if (!isDesk(instructionsOf(request)))
      return { tool: 'askColleague', input: { question: 'Bag?' } };
    cancel.abort();
    return { tool: 'getBagFee', input: { kilos: 9, fare: 'Flex' } };
  };
  const code = (prompt: string): unknown =>
    module.agent.generate({ prompt, abortSignal: cancel.signal });
  const { steps } = await play('Bag?', script, { code, mayThrow: true });
  const calls = steps.filter(({ request }) => isDesk(instructionsOf(request))).length;
  ensure(calls === 1, {
    expected: 'the desk to stop when the traveller cancels, during its first model call',
    happened: `It made ${calls} model calls, and each is paid for.`,
    advice: "Take abortSignal from execute's second argument, and give it to baggageDesk.generate.",
  });
}

export default {
  code: [
    described('askColleague', 1, lesson, [IN_THE_README]),
    { name: 'The desk is told the question and the fare', todo: 2, run: briefsTheDesk },
    { name: 'The desk stops when TripMate is cancelled', todo: 3, run: stopsWithTheLead },
  ],
  cases: [
    {
      request: 'How much do I pay to take 36 kilos of luggage to Oslo?',
      tool: 'askColleague',
      beside: 'Asks a colleague a question.',
      todo: 1,
      weight: 'essential',
    },
    {
      request: 'How cold will it be in Berlin?',
      tool: 'getWeather',
      whenTaken: 'The description of askColleague reaches too far. Keep it to what the desk knows.',
      todo: 1,
    },
    {
      request: 'What is the fee for my 37 kilo bag to Rome?',
      steps: [{ tool: 'askColleague' }],
      todo: 2,
    },
  ],
} satisfies Check<Module>;
