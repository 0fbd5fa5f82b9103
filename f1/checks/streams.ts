import { setTimeout } from 'node:timers/promises';
import type { LanguageModelMiddleware } from 'ai';
import { ensure, scriptedCase } from '../../src/course/check/cases.ts';
import { perRun } from '../../src/trace/current-trace.ts';
import { ensureRead } from './judge.ts';

const REPLY = 'Take the night train.';
const reader = perRun(() => ({ hasText: false, wasEarly: false }));

/** The model writes its words, and lingers before it finishes to see whether they have arrived. */
const lingering: LanguageModelMiddleware = {
  async wrapStream({ doStream }) {
    const seen = reader();
    const pause = new TransformStream({
      async transform(part, next) {
        if (part.type === 'text-end')
          seen.wasEarly = await setTimeout(100).then(() => seen.hasText);
        next.enqueue(part);
      },
    });
    return { stream: (await doStream()).stream.pipeThrough(pause) };
  },
};

export const STREAMS = scriptedCase({
  name: 'The reply streams',
  todo: 2,
  question: 'How do I get to Berlin?',
  script: [REPLY],
  middleware: [lingering],
  onText() {
    reader().hasText = true;
  },
  judge(trace) {
    ensureRead(trace);
    ensure((trace.result ?? REPLY) === REPLY, {
      expected: `the model's own words, "${REPLY}"`,
      happened: 'answer() returned something else.',
      advice: 'Return the stream that holds only text, not the whole result or its events.',
    });
    ensure(reader(trace).wasEarly, {
      expected: 'the first words while the model is still writing',
      happened: 'No text arrived until the model had finished.',
      advice:
        'generate() and result.text both wait for the last word. Return a stream of the text.',
    });
  },
});
