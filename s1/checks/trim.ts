// trim(), on many conversations and at every budget.

import { isDeepStrictEqual } from 'node:util';
import type { ModelMessage } from 'ai';
import fc from 'fast-check';
import { type CodeCheck, count, ensure, forAll } from '../../src/course/kit.ts';
import { countTokens } from '../tokens.ts';
import type { ChatModule } from './inspect.ts';

/** One step, which looks up all these cities at once. */
function lookUp(...cities: string[]): ModelMessage[] {
  const calls = cities.map((city) => ({ toolCallId: city, toolName: 'getWeather' }));
  const output = { type: 'text', value: 'Sunny, and 20 degrees.' } as const;
  return [
    {
      role: 'assistant',
      content: calls.map((call) => ({ type: 'tool-call', ...call, input: {} })),
    },
    { role: 'tool', content: calls.map((call) => ({ type: 'tool-result', ...call, output })) },
  ];
}

function turn(question: string, ...steps: ModelMessage[][]): ModelMessage[] {
  const reply = `Here is what I know about ${question}`;
  return [
    { role: 'user', content: question },
    ...steps.flat(),
    { role: 'assistant', content: reply },
  ];
}

/** For each earlier turn, how many cities each of its steps looks up. */
const shapes = fc.array(fc.array(fc.integer({ min: 1, max: 2 }), { maxLength: 2 }), {
  maxLength: 8,
  size: 'max',
});

function turnsLike(shape: number[][]): ModelMessage[][] {
  const cities = (count: number, id: string): string[] =>
    Array.from({ length: count }, (_, at) => `${id}.${at}`);
  return [
    ...shape.map((steps, at) =>
      turn(
        `question ${at}.`,
        ...steps.map((count, step) => lookUp(...cities(count, `${at}.${step}`))),
      ),
    ),
    [{ role: 'user', content: 'Which of them would you choose for a weekend?' }],
  ];
}

interface Trimmed {
  kept: ModelMessage[];
  budget: number;
  /** Every right result, from the whole conversation down to its newest turn. */
  endings: ModelMessage[][];
  happened: string;
}

function trimming(name: string, inspect: (trimmed: Trimmed) => void): CodeCheck<ChatModule> {
  return {
    name,
    todo: 3,
    run: ({ module }) =>
      forAll(shapes, (shape) => {
        const turns = turnsLike(shape);
        const endings = turns.map((_turn, at) => turns.slice(at).flat());
        for (let budget = countTokens(turns.flat()) + 1; budget >= 0; budget--) {
          const kept = module.trim(turns.flat(), budget);
          const size = `${count(kept.length, 'message')}, ${count(countTokens(kept), 'token')}`;
          const happened = `Of ${count(turns.length, 'turn')} and with a budget of ${budget}, trim() kept ${size}.`;
          inspect({ kept, budget, endings, happened });
        }
      }),
  };
}

function idsOf(messages: ModelMessage[], type: 'tool-call' | 'tool-result'): string[] {
  return messages.flatMap(({ content }) =>
    typeof content === 'string'
      ? []
      : content.flatMap((part) => (part.type === type ? part.toolCallId : [])),
  );
}

export const TRIM_CHECKS: CodeCheck<ChatModule>[] = [
  trimming('Trimming never parts a call from its result', ({ kept, happened }) => {
    ensure(isDeepStrictEqual(idsOf(kept, 'tool-call'), idsOf(kept, 'tool-result')), {
      expected: 'every tool call to keep its result, and every result its call',
      happened,
      advice: "Many providers refuse such a conversation. Cut only before a traveller's message.",
    });
  }),
  trimming(
    'Trimming keeps as many of the newest turns as fit',
    ({ kept, budget, endings, happened }) => {
      const fitting = endings.findIndex((ending) => countTokens(ending) <= budget);
      const turns = fitting === -1 ? 1 : endings.length - fitting;
      const wanted = endings.at(fitting) ?? [];
      ensure(isDeepStrictEqual(kept, wanted), {
        expected: `the newest ${count(turns, 'whole turn')}: ${count(wanted.length, 'message')}, ${count(countTokens(wanted), 'token')}`,
        happened,
        advice:
          fitting === -1
            ? 'The newest turn stays even when it is over the budget: it holds the question.'
            : 'Drop whole turns from the front, and stop as soon as the rest is within the budget.',
      });
    },
  ),
];
