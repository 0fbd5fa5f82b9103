import { isPlumbingFault, pass } from '../src/judge/outcome.ts';
import type { Lesson } from '../src/lesson/lesson.ts';
import { toolCallsOf } from '../src/trace/trace.ts';
import { findEarlyStop, judgeReceipt } from './checks/judge.ts';

const lesson: Lesson = {
  title: 'Read the loop and its cost',
  queries: [
    {
      kind: 'one city',
      request: 'What is the weather in Lisbon?',
      tool: 'getWeather',
      args: { city: 'Lisbon' },
    },
    { kind: 'two cities', request: 'What is the weather in Oslo and in Rome?' },
    { kind: 'a city that the tool does not know', request: 'What is the weather in Atlantis?' },
  ],
  judge(trace, usual) {
    if (trace.failure || isPlumbingFault(usual.kind)) return usual;
    const earlyStop = findEarlyStop(trace);
    if (earlyStop) return earlyStop;
    if (trace.steps.some(({ usage }) => usage)) return judgeReceipt(trace);
    const ending =
      toolCallsOf(trace).length > 0
        ? 'The loop went round, and ended by itself.'
        : 'No tool was called, so the loop ended at once.';
    return pass(`${ending} No tokens were used: add --recorded to test the receipt on a real run.`);
  },
  hints: [
    'The forecast is on your screen, yet the reply is empty. Who turns a forecast into a sentence, and has it seen this one?',
    'In f2/start/agent.ts, stopWhen counts model calls. Count those for a failed try, a second try and a reply. For TODO 2, finalStep is one step among several: look at what else result offers.',
    'A support agent looks up an order (call 1), looks up its parcel (call 2) and replies (call 3). A cap of 2 leaves the customer with silence. If the calls read 200, 260 and 330 tokens, the bill is for 790, not 330.',
  ],
  debrief:
    'A model cannot pause for a tool. It asks, and its call is over; the SDK runs the tool and calls the model again with everything so far. So one tool means at least two calls, and each reads more than the last. stopWhen is only the ceiling: the loop ends by itself as soon as the model replies without asking for a tool.',
};

export default lesson;
