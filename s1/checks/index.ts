import type { Check } from '../../src/course/kit.ts';
import { HISTORY_CHECKS, LONG_CHAT } from './history.ts';
import { type ChatModule, flightThere } from './inspect.ts';
import { TRIM_CHECKS } from './trim.ts';

export default {
  code: [...HISTORY_CHECKS, ...TRIM_CHECKS, LONG_CHAT],
  cases: [
    {
      ...flightThere(
        'Porto',
        'What is the weather in Porto?',
        'What does it cost to fly there from Madrid?',
      ),
      todo: 1,
      weight: 'essential',
    },
    {
      ...flightThere('Tokyo', 'Is it raining in Tokyo?', 'Find me a flight there from London.'),
      todo: 1,
    },
  ],
} satisfies Check<ChatModule>;
