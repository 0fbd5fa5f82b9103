import { setTimeout } from 'node:timers/promises';
import type { LanguageModelMiddleware } from 'ai';
import fc from 'fast-check';
import {
  type Check,
  type CodeCheck,
  ensure,
  ensureQuestionSent,
  forAll,
  type LessonCase,
} from '../../src/course/kit.ts';
import { ensureRead, instructionsSent } from './inspect.ts';

const sendsTheName: CodeCheck = {
  name: 'The question goes out with instructions that name TripMate',
  todo: 1,
  run: ({ play }) =>
    forAll(
      fc.lorem({ mode: 'sentences' }),
      async (question) => {
        const trace = await play(question, ['Hello.']);
        ensureRead(trace);
        ensureQuestionSent(trace);
        const instructions = instructionsSent(trace);
        ensure(/trip ?mate/i.test(instructions) && instructions.split(/\s+/).length > 2, {
          expected: 'instructions that tell the model, in a sentence, that it is TripMate',
          happened: instructions
            ? `The model was sent: ${instructions}`
            : 'The model was sent none.',
          advice:
            'A model knows only what it is sent. Tell it who it is, and how long a reply may be.',
        });
      },
      4,
    ),
};

const streams: CodeCheck = {
  name: 'The reply streams',
  todo: 2,
  async run({ play }) {
    const reply = 'Take the night train.';
    let hasText = false;
    let wasEarly = false;
    // The model lingers before it finishes, to see whether its words have arrived.
    const pause = new TransformStream({
      async transform(part, next) {
        if (part.type === 'text-end') wasEarly = await setTimeout(100).then(() => hasText);
        next.enqueue(part);
      },
    });
    const lingering: LanguageModelMiddleware = {
      wrapStream: async ({ doStream }) => ({
        stream: (await doStream()).stream.pipeThrough(pause),
      }),
    };
    const onText = (): void => {
      hasText = true;
    };
    const trace = await play('How do I get to Berlin?', [reply], {
      middleware: [lingering],
      onText,
    });
    ensureRead(trace);
    ensure((trace.result ?? reply) === reply, {
      expected: `the model's own words, "${reply}"`,
      happened: 'answer() returned something else.',
      advice: 'Return the stream that holds only text, not the whole result or its events.',
    });
    ensure(wasEarly, {
      expected: 'the first words while the model is still writing',
      happened: 'No text arrived until the model had finished.',
      advice:
        'generate() and result.text both wait for the last word. Return a stream of the text.',
    });
  },
};

const SAYS_ITS_NAME = [{ reply: { matches: 'trip ?mate' } }];
const cases: LessonCase[] = [
  { request: 'What should I eat in Rome?' },
  { request: 'What is your name?', steps: SAYS_ITS_NAME },
  { request: 'Tell me about Paris.' },
  { request: 'What should I call you?', steps: SAYS_ITS_NAME },
  { request: 'What is the capital of Norway?', steps: [{ reply: { contains: 'Oslo' } }] },
];

export default {
  code: [sendsTheName, streams],
  cases: cases.map((each) => ({ ...each, todo: 1, weight: 'essential' })),
} satisfies Check;
