import { type Lesson, naming } from '../src/course/kit.ts';
import { inspectHandOver } from './checks/inspect.ts';

const lesson: Lesson = {
  title: 'An agent as a tool',
  queries: [
    {
      kind: 'a matter for the desk',
      request: 'What will my 34 kilo suitcase cost on the way to Lisbon?',
      tool: 'askColleague',
    },
    {
      kind: 'no matter for the desk',
      request: 'Will it rain in Dublin?',
      tool: 'getWeather',
      args: naming({ city: 'Dublin' }),
    },
  ],
  practice: [{ request: 'Is there a charge for a 12 kilo rucksack?', tool: 'askColleague' }],
  inspect: (trace, { kind }) => (kind === 'pass' ? inspectHandOver(trace) : undefined),
  needsLiveModel: 'Only a model can show whether your description brings it to the desk.',
  hints: [
    'There are two agents here, and each has its own messages. Go through the run call by call: what has this one been told, and what is it left to guess?',
    "All three TODOs are in askColleague, in p6/start/agent.ts. TripMate never sees the desk's instructions, only this description. The desk never sees TripMate's conversation, only the prompt that you build. The second argument of execute holds abortSignal, and generate takes one beside the prompt.",
    "A shop's agent has askLawyer, described as \"Says whether a return is within the law. Use it when a customer disputes a refusal.\" Its execute is ({ question }, { abortSignal }) => lawyer.generate({ prompt: question + ' I live in ' + customer().country + '.', abortSignal }), because the law depends on the country.",
  ],
  debrief:
    "To the lead agent, a specialist is one more tool: a description going in, and a few words coming back. The two share nothing else. That keeps the lead's prompt short, and it is also why you must hand over each fact that the specialist needs, and the signal that stops it. Facts that your code knows are safer added by code than retold by a model.",
};

export default lesson;
