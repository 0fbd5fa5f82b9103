import type { ModelMessage, ToolLoopAgent } from 'ai';
import fc from 'fast-check';
import { createSearch } from '../../shared/search.ts';
import {
  type Check,
  described,
  ensure,
  forAll,
  type Move,
  naming,
  type Step,
  type Submission,
} from '../../src/course/kit.ts';
import lesson from '../lesson.ts';
import { ensureOffered, ensureShort } from './inspect.ts';
import {
  type CityQuestion,
  LAUNDRY,
  LOCKERS,
  UNSEEN,
  UNSEEN_FOR_LOCKERS,
  WORDY,
} from './questions.ts';

const ONLY_THE_LAST =
  'A follow-up needs a shortlist too. Of the earlier tools, keep only the one that was called last.';
const said = (content: string): ModelMessage => ({ role: 'user', content });
const conversations = fc.shuffledSubarray(UNSEEN, { minLength: 1 });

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

async function stepsFor(
  { play, module }: Submission,
  messages: ModelMessage[],
  script: Move[],
): Promise<Step[]> {
  const code = (): unknown => (module.agent as ToolLoopAgent).generate({ messages });
  return (await play('', script, { code })).steps;
}

/** The model calls the right tool and then replies. Both of its calls must have a shortlist. */
async function ensureShortlisted(
  submission: Submission,
  { request, tool, args }: CityQuestion,
  messages = [said(request)],
  cause: 'search' | 'followUp' = 'search',
): Promise<void> {
  const steps = await stepsFor(submission, messages, [{ tool, input: args }, 'Here you are.']);
  ensureShort(steps, cause === 'followUp' ? ONLY_THE_LAST : undefined);
  for (const step of steps) ensureOffered(step, tool, request, cause);
}

/** A task may need a second tool, so the list must not change under the model's hands. */
async function keepsShortlist(submission: Submission, question: CityQuestion): Promise<void> {
  const script = [{ tool: question.tool, input: question.args }, 'Here you are.'];
  const steps = await stepsFor(submission, [said(question.request)], script);
  const [before = [], after = []] = steps.map(({ request }) =>
    request.tools.map(({ name }) => name),
  );
  ensure(before.filter((name) => !after.includes(name)).length <= 1, {
    expected: `much the same tools in both calls for "${question.request}"`,
    happened: `The first got ${before.join(', ')}. The second got ${after.join(', ')}.`,
    advice:
      "By then the last message is a tool's result. Search for the last one whose role is user.",
  });
}

async function searchFindsLockers({ catalogue }: Submission): Promise<void> {
  const { tools } = await catalogue();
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
}

export default {
  code: [
    {
      name: 'Each request gets a few tools, with the right one among them',
      todo: 1,
      async run(submission) {
        for (const question of [...UNSEEN, WORDY]) await ensureShortlisted(submission, question);
      },
    },
    {
      name: "The shortlist stays after a tool's result",
      todo: 1,
      run: (submission) =>
        forAll(fc.constantFrom(...UNSEEN), (each) => keepsShortlist(submission, each)),
    },
    {
      name: 'A message in parts, as a chat page sends it, is searched whole',
      todo: 1,
      run: (submission) =>
        forAll(
          fc.shuffledSubarray(['Hello.', LAUNDRY.request, 'Thanks.'], { minLength: 3 }),
          (texts) =>
            ensureShortlisted(submission, LAUNDRY, [
              { role: 'user', content: texts.map((text) => ({ type: 'text', text })) },
            ]),
        ),
    },
    {
      name: 'A search that finds nothing does not bring every tool back',
      todo: 1,
      run: async (submission) =>
        ensureShort(await stepsFor(submission, [said('Hello!')], ['Hello.'])),
    },
    {
      name: 'Late in any conversation, a new subject gets its tool',
      todo: 1,
      run: (submission) =>
        forAll(conversations, ([now = LAUNDRY, ...before]) =>
          ensureShortlisted(submission, now, [...before.flatMap(earlier), said(now.request)]),
        ),
    },
    {
      name: 'In any conversation, a follow-up keeps the tool that was called last',
      todo: 2,
      run: (submission) =>
        forAll(fc.oneof(conversations, fc.constant(UNSEEN)), (turns) => {
          const followUp = { ...(turns.at(-1) ?? LAUNDRY), request: 'And in Rome?' };
          return ensureShortlisted(
            submission,
            followUp,
            [...turns.flatMap(earlier), said(followUp.request)],
            'followUp',
          );
        }),
    },
    described(LOCKERS, 3, lesson),
    {
      name: `The search finds ${LOCKERS} for requests that you have not seen`,
      todo: 3,
      run: searchFindsLockers,
    },
  ],
  cases: [LAUNDRY, ...UNSEEN_FOR_LOCKERS.slice(0, 2)].map(({ request, tool, args }) => ({
    request,
    steps: [{ tool, args: naming(args) }],
    todo: tool === LOCKERS ? 3 : 1,
  })),
  mayMiss: 1,
} satisfies Check;
