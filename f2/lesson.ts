import { type Lesson, naming } from '../src/course/kit.ts';
import { inspectReceipt } from './checks/inspect.ts';

const lesson: Lesson = {
  title: 'Read the loop and its cost',
  queries: [
    {
      kind: 'one city',
      request: 'What is the weather in Lisbon?',
      tool: 'getWeather',
      args: naming({ city: 'Lisbon' }),
    },
    { kind: 'two cities', request: 'What is the weather in Oslo and in Rome?' },
    { kind: 'a city that the tool does not know', request: 'What is the weather in Atlantis?' },
  ],
  inspect: (trace, { kind }) => (kind === 'pass' ? inspectReceipt(trace) : undefined),
  hints: [
    'The forecast is on your screen, yet the reply is empty. Who turns a forecast into a sentence, and have they seen this one?',
    'In f2/start/agent.ts, stopWhen counts model calls. Count how many it takes to fail at the tool, try again and then reply. For TODO 2, result.finalStep is only the last step. The result also has the list of all steps, and their total.',
    "A support agent looks up an order (call 1), looks up its parcel (call 2) and replies (call 3), so isStepCount(2) would leave the customer with silence. If the calls read 200, 260 and 330 tokens, then result.finalStep.usage says 330, and the shop's bill, like result.usage, says 790.",
  ],
  debrief:
    'A model cannot pause while a tool runs. It asks for the tool, and its call is over. The SDK then runs the tool and calls the model again with everything so far. So a reply that uses a tool takes at least two model calls, and each reads more than the one before. stopWhen is only a ceiling: the loop ends by itself as soon as the model replies without asking for a tool.',
};

export default lesson;
