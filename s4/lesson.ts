import type { Lesson, Query } from '../src/course/lesson.ts';
import { fail, isPlumbingFault, pass } from '../src/judge/outcome.ts';
import { lastTurnOf } from '../src/trace/turns.ts';
import { ensureOffered, ensureShort, namesOffered } from './checks/judge-shortlist.ts';
import { LOCKERS } from './checks/questions.ts';

export const MEDICINE = {
  kind: 'medicine at night',
  request: 'I need medicine tonight in Oslo.',
  tool: 'findPharmacies',
  args: { city: 'Oslo' },
} satisfies Query;

const NOTHING_FOUND = fail({
  expected: 'a shortlist with a tool on it',
  happened: 'The model was sent no tools, so it could use none.',
  advice: 'The search goes by words, and no description shares one with this question.',
});

const lesson: Lesson = {
  title: 'Too many tools',
  queries: [
    MEDICINE,
    {
      kind: 'a follow-up',
      request: 'Which adapter do I need in Rome?',
      followUps: ['And in Tokyo?'],
      tool: 'getPlugType',
      args: { city: 'Tokyo' },
    },
    {
      kind: 'somewhere to leave a suitcase',
      request: 'Where can I leave my suitcase in Paris?',
      tool: LOCKERS,
      args: { city: 'Paris' },
    },
  ],
  judge(trace, usual, query) {
    if (trace.failure?.kind === 'crashed') return usual;
    ensureShort(trace.steps);
    if (!query?.tool) return namesOffered(trace.steps[0]).length > 0 ? usual : NOTHING_FOUND;
    const { steps, question } = lastTurnOf(trace);
    const cause = query.followUps ? 'followUp' : query.tool === LOCKERS ? 'description' : 'search';
    ensureOffered(steps[0], query.tool, question, cause);
    const isRoutersMiss = trace.source.kind === 'offline' && usual.kind !== 'pass';
    if (!isRoutersMiss || isPlumbingFault(usual.kind)) return usual;
    return pass(
      `${query.tool} was on the shortlist. The offline router did not call it: that takes a language model.`,
    );
  },
  hints: [
    'How many of the 36 tools could help with one question, and what could find them before the model reads anything? What would it find for "And in Tokyo?"',
    "In s4/start/agent.ts, prepareStep gets the messages and returns activeTools, a list of names. Search for the text of the last message whose role is 'user'. The last message whose role is 'tool' holds results, and each result has its toolName. For TODO 3, read what getLkrSites returns, and list the ways in which people ask for that.",
    'An office assistant might have: prepareStep: async ({ messages }) => ({ activeTools: [...(await pick(messages)), ...usedLast(messages)] }). Its tool "Calls the PTO endpoint" is found once it reads "Books time off. Use it when someone asks for a holiday, vacation or leave."',
  ],
  debrief:
    'The agent still has every tool, but the model reads only a handful, so a call costs a fraction of the tokens and has fewer ways to go wrong. The price is a new way to fail: a tool that the search drops cannot be chosen. A description now has two readers, the search and the model, and it must satisfy the search first.',
  offlineDebrief:
    'Your shortlist stayed short and held the right tool for unseen requests, follow-ups included. The search is the same with or without a model. Whether a model then picks the right tool from the list has not been shown.',
};

export default lesson;
