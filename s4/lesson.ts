import { type Lesson, naming } from '../src/course/kit.ts';
import { inspectShortlist } from './checks/inspect.ts';
import { LOCKERS } from './checks/questions.ts';

const lesson: Lesson = {
  title: 'Too many tools',
  queries: [
    {
      kind: 'medicine at night',
      request: 'I need medicine tonight in Oslo.',
      tool: 'findPharmacies',
      args: naming({ city: 'Oslo' }),
    },
    {
      kind: 'a follow-up',
      request: 'Which adapter do I need in Rome?',
      steps: [
        { tool: 'getPlugType', args: naming({ city: 'Rome' }), result: 'Type L.' },
        { user: 'And in Tokyo?' },
        { tool: 'getPlugType', args: naming({ city: 'Tokyo' }) },
      ],
    },
    {
      kind: 'somewhere to leave a suitcase',
      request: 'Where can I leave my suitcase in Paris?',
      tool: LOCKERS,
      args: naming({ city: 'Paris' }),
    },
  ],
  inspect: inspectShortlist,
  needsLiveModel: 'Only a model can show whether it picks your tool from the shortlist.',
  hints: [
    'How many of the 36 tools could help with one question, and what could find them before the model reads anything? What would it find for "And in Tokyo?"',
    "In s4/start/agent.ts, prepareStep gets the messages and returns activeTools, a list of names. Search for the text of the last message whose role is 'user'. The last message whose role is 'tool' holds results, and each result has its toolName. For TODO 3, read what getLkrSites returns, and list the ways in which people ask for that.",
    'An office assistant might have: prepareStep: async ({ messages }) => ({ activeTools: [...(await pick(messages)), ...usedLast(messages)] }). Its tool "Calls the PTO endpoint" is found once it reads "Books time off. Use it when someone asks for a holiday, vacation or leave."',
  ],
  debrief:
    'The agent still has every tool, but the model reads only a handful, so a call costs a fraction of the tokens and has fewer ways to go wrong. The price is a new way to fail: a tool that the search drops cannot be chosen. A description now has two readers, the search and the model, and it must satisfy the search first.',
};

export default lesson;
