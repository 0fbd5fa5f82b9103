import type { ModelMessage } from 'ai';
import { ensure, ensurePassed, liveCase } from '../../src/course/check/cases.ts';
import type { CheckCase, CheckPlan, Submission } from '../../src/course/check/check-case.ts';
import { descriptionCase, shownRequests } from '../../src/course/check/description-case.ts';
import { findPlumbingFault } from '../../src/judge/faults.ts';
import { judge } from '../../src/judge/first-call.ts';
import { scripted } from '../../src/model/scripted.ts';
import { createSearch } from '../../src/search/index.ts';
import { catalogueOf } from '../../src/trace/catalogue-of.ts';
import type { Step } from '../../src/trace/trace.ts';
import lesson from '../lesson.ts';
import { ensureOffered, ensureShort } from './judge-shortlist.ts';
import {
  BEACH,
  type CityQuestion,
  LAUNDRY,
  LOCKERS,
  UNSEEN,
  UNSEEN_FOR_LOCKERS,
  WORDY,
} from './questions.ts';

/** The model calls that the agent makes for these messages, if it calls `tool` and then replies. */
async function stepsFor(
  { ask, module }: Submission,
  messages: ModelMessage[],
  { tool, args }: CityQuestion,
): Promise<Step[]> {
  const agent = module.agent as unknown as { generate(call: object): Promise<unknown> };
  const trace = await ask('', {
    model: scripted([{ tool, input: args }, 'Here you are.']),
    code: () => agent.generate({ messages }),
  });
  if (trace.failure) ensurePassed(findPlumbingFault(trace));
  return trace.steps;
}

const ONLY_THE_LAST =
  'A follow-up needs a shortlist too. Of the earlier tools, keep only the one that was called last.';

const said = (content: string): ModelMessage => ({ role: 'user', content });

/** A turn that has already taken place. */
function earlier({ request, tool: toolName, args }: CityQuestion): ModelMessage[] {
  const call = { toolCallId: toolName, toolName };
  const output = { type: 'text', value: 'One was found.' } as const;
  return [
    said(request),
    { role: 'assistant', content: [{ type: 'tool-call', ...call, input: args }] },
    { role: 'tool', content: [{ type: 'tool-result', ...call, output }] },
    { role: 'assistant', content: 'Here you are.' },
  ];
}

function shortlists(
  name: string,
  questions: CityQuestion[],
  messagesFor: (request: string) => ModelMessage[],
  cause: 'search' | 'followUp' = 'search',
): CheckCase {
  return {
    name: `${name} (scripted model)`,
    uses: 'code',
    todo: cause === 'search' ? 1 : 2,
    async run(submission) {
      for (const question of questions) {
        const steps = await stepsFor(submission, messagesFor(question.request), question);
        ensureShort(steps, cause === 'followUp' ? ONLY_THE_LAST : undefined);
        for (const step of steps) ensureOffered(step, question.tool, question.request, cause);
      }
    },
  };
}

const searchFindsLockers: CheckCase = {
  name: `The search finds ${LOCKERS} for requests that you have not seen`,
  uses: 'code',
  todo: 3,
  async run(submission) {
    const { tools } = await catalogueOf(submission.module.agent);
    const search = createSearch();
    const missed: string[] = [];
    for (const { request: query } of UNSEEN_FOR_LOCKERS) {
      if (!(await search({ query, tools })).slice(0, 4).includes(LOCKERS)) missed.push(query);
    }
    ensure(missed.length <= 1, {
      expected: `${LOCKERS} among the first four, for all but one of ${UNSEEN_FOR_LOCKERS.length} requests`,
      happened: `It was not, for "${missed.join('" and "')}"`,
      advice:
        'The description is all that the search knows. Say what the tool finds and what people do there, in their words.',
      blames: LOCKERS,
    });
  },
};

function onLiveModel(question: CityQuestion): CheckCase {
  return liveCase({
    name: question.request,
    question: question.request,
    modelCalls: 2,
    todo: question.tool === LOCKERS ? 3 : 1,
    judge: (trace) => judge(trace, question),
  });
}

const plan: CheckPlan = {
  cases: [
    shortlists(
      'Each request gets a few tools, with the right one among them',
      [...UNSEEN, WORDY],
      (request) => [said(request)],
    ),
    shortlists('A message in parts, as a chat page sends it, is searched too', [BEACH], (text) => [
      { role: 'user', content: [{ type: 'text', text }] },
    ]),
    shortlists(
      'Late in a long conversation, a new subject gets its tool',
      [LAUNDRY, BEACH],
      (request) => [...UNSEEN.slice(2).flatMap(earlier), said(request)],
    ),
    ...[LAUNDRY, BEACH].map((last) =>
      shortlists(
        `A follow-up keeps ${last.tool}, which was called last`,
        [{ ...last, request: 'And in Rome?' }],
        (request) => [...[...UNSEEN.slice(2), last].flatMap(earlier), said(request)],
        'followUp',
      ),
    ),
    descriptionCase(LOCKERS, { todo: 3, requests: shownRequests(lesson) }),
    searchFindsLockers,
    ...[LAUNDRY, ...UNSEEN_FOR_LOCKERS.slice(0, 2)].map(onLiveModel),
  ],
  mayMiss: { live: 1, offline: 0 },
};

export default plan;
