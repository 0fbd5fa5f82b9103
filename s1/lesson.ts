import type { Lesson } from '../src/course/kit.ts';
import { flightThere, inspectMemory } from './checks/inspect.ts';

const lesson: Lesson = {
  title: 'Hold a conversation',
  queries: [
    {
      kind: 'a follow-up question',
      ...flightThere(
        'Lisbon',
        'What is the weather in Lisbon?',
        'How much is a flight there from Paris?',
      ),
    },
    {
      kind: 'a long conversation',
      ...flightThere(
        'Lisbon',
        'What is the weather in Oslo?',
        'And in Rome?',
        'What is the weather in Lisbon?',
        'How much is a flight there from Paris?',
      ),
    },
  ],
  inspect: inspectMemory,
  hints: [
    'Run query 1 with --raw, and read the first request of turn 2. Where in it could the model have found the word Lisbon?',
    'A variable inside answer() is gone when it returns, so the histories must live outside it, one for each chatId. result.responseMessages holds what the agent added, and not the message that you sent. In trim(), a turn begins at each message whose role is "user".',
    'A shop keeps its baskets in a Map: const basket = baskets.get(customerId) ?? []; baskets.set(customerId, [...basket, item]). A log is grouped into sections by a loop over its lines: if (isHeading(line)) sections.push([]); sections.at(-1)?.push(line). Then sections.shift() drops the oldest, and sections.flat() gives lines again.',
  ],
  debrief:
    'The model remembered nothing. It seemed to, because your code sent the conversation again with every message. That makes memory your decision: whose messages go out, and how many. Cutting between turns keeps each tool call with its result, and the budget keeps a long chat from costing more with every turn.',
  offlineDebrief:
    'A scripted model saw what your code sends: each chat gets its own messages, in order, trimmed between turns. To watch a real model read them: npm run s1 -- --recorded',
};

export default lesson;
