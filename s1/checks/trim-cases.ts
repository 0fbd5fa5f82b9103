// trim(), on one conversation and at every budget.
import { isDeepStrictEqual } from 'node:util';
import type { ModelMessage } from 'ai';
import { count } from '../../src/base/phrases.ts';
import { ensure } from '../../src/course/check/cases.ts';
import type { CheckCase } from '../../src/course/check/check-case.ts';
import { countTokens } from '../tokens.ts';
import type { ChatModule } from './module.ts';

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

// Turns differ in length, so that no fixed number of messages is right.
const TURNS: ModelMessage[][] = [
  turn('the weather in Rome.', lookUp('Rome')),
  turn('yourself.'),
  turn('Oslo, and then Porto.', lookUp('Oslo'), lookUp('Porto')),
  turn('Paris and London.', lookUp('Paris', 'London')),
  [{ role: 'user', content: 'Which of them would you choose for a weekend?' }],
];
/** Every right result, from the whole conversation down to its newest turn. */
const ENDINGS = TURNS.map((_turn, index) => TURNS.slice(index).flat());
const BUDGETS = Array.from(
  { length: countTokens(TURNS.flat()) + 2 },
  (_none, index) => index,
).reverse();

function trimCase(
  name: string,
  judge: (kept: ModelMessage[], budget: number, gave: string) => void,
): CheckCase<ChatModule> {
  return {
    name,
    uses: 'code',
    todo: 3,
    run({ module }) {
      for (const budget of BUDGETS) {
        const kept = module.trim(structuredClone(TURNS.flat()), budget);
        const size = `${count(kept.length, 'message')}, ${count(countTokens(kept), 'token')}`;
        const first = kept[0] ? ` The first has the role '${kept[0].role}'.` : '';
        judge(kept, budget, `With a budget of ${budget}, trim() kept ${size}.${first}`);
      }
    },
  };
}

function idsOf(messages: ModelMessage[], type: 'tool-call' | 'tool-result'): string[] {
  return messages.flatMap(({ content }) =>
    typeof content === 'string'
      ? []
      : content.flatMap((part) => (part.type === type ? part.toolCallId : [])),
  );
}

export const TRIM_CASES: CheckCase<ChatModule>[] = [
  trimCase('Trimming never parts a call from its result', (kept, _budget, happened) => {
    ensure(isDeepStrictEqual(idsOf(kept, 'tool-call'), idsOf(kept, 'tool-result')), {
      expected: 'every tool call to keep its result, and every result its call',
      happened,
      advice: "Many providers refuse such a conversation. Cut only before a traveller's message.",
    });
  }),
  trimCase('Trimming keeps as many of the newest turns as fit', (kept, budget, happened) => {
    const fitting = ENDINGS.findIndex((ending) => countTokens(ending) <= budget);
    const turns = fitting === -1 ? 1 : TURNS.length - fitting;
    const wanted = ENDINGS.at(fitting) ?? [];
    ensure(isDeepStrictEqual(kept, wanted), {
      expected: `the newest ${count(turns, 'whole turn')}: ${count(wanted.length, 'message')}, ${count(countTokens(wanted), 'token')}`,
      happened,
      advice:
        fitting === -1
          ? 'The newest turn stays even when it is over the budget: it holds the question.'
          : 'Drop whole turns from the front, and stop as soon as the rest is within the budget.',
    });
  }),
];
