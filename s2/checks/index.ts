import {
  asText,
  type Check,
  type CodeCheck,
  ensure,
  ensureDescribed,
  replyText,
  toolCallsOf,
} from '../../src/course/kit.ts';
import lesson from '../lesson.ts';
import {
  ensureCited,
  ensureDeclined,
  ensureFound,
  foundIn,
  passagesIn,
  sourcesOf,
} from './inspect.ts';
import { COVERED, NOT_COVERED, type PolicyQuestion } from './questions.ts';
import { onScriptedVectors, type PolicyModule, UNEMBEDDABLE } from './scripted-vectors.ts';
import { searchesEachThenSays, searchesThenSays } from './searching-script.ts';

type PolicyCheck = CodeCheck<PolicyModule>;

const OFF_TOPIC = 'Do you sell gift cards?';
const INVENTED = 'Yes, gift cards start at 25 euros.';
const SEVERAL_ADVICE =
  'A model may search more than once, and in words of its own. Take the sources from all of staticToolResults.';

const FINDING: PolicyCheck[] = [
  onScriptedVectors('findPassage returns the nearest passage', 1, async ({ module }, embedded) => {
    for (const { request, source } of COVERED) {
      const found = passagesIn(await module.findPassage(request));
      ensure(sourcesOf(found) === `the ${source}`, {
        expected: `the ${source} for "${request}", since it scores highest`,
        happened: `findPassage returned ${sourcesOf(found)}.`,
        advice: embedded.includes(request)
          ? "Compare the question's vector with that of each passage's text, and take the highest score. It is 0.85 here."
          : 'findPassage never embedded the question. Matching words will not find its passage, so use embed.',
      });
    }
  }),
  onScriptedVectors('It returns nothing when all are far away', 1, async ({ module }) => {
    const found = await module.findPassage(OFF_TOPIC);
    ensure(!found, {
      expected: `undefined for "${OFF_TOPIC}"`,
      happened: `findPassage returned ${asText(found)}`,
      advice: 'Some passage is always the nearest, however far it is. Set a floor for its score.',
    });
  }),
  onScriptedVectors('The passages are embedded only once', 1, async ({ module }, embedded) => {
    await module.findPassage(OFF_TOPIC);
    embedded.length = 0;
    await module.findPassage(OFF_TOPIC);
    ensure(passagesIn(embedded).length === 0, {
      expected: 'that a second search embeds only its question',
      happened: 'It embedded the passages again.',
      advice:
        'Each embedding costs time or money. Keep the vectors in a variable outside findPassage.',
    });
  }),
];

const THE_TOOL: PolicyCheck[] = [
  {
    name: 'The agent has a tool, with a description of your own',
    todo: 2,
    async run({ catalogue }) {
      const { tools } = await catalogue();
      ensure(tools[0] && tools.length === 1, {
        expected: 'one tool, which searches the policies',
        happened: `The agent has ${tools.map(({ name }) => name).join(' and ') || 'no tools'}.`,
        advice: "Write it with tool(), and put it in the agent's tools.",
      });
      await ensureDescribed(tools[0], lesson);
    },
  },
  onScriptedVectors('The tool gives the model what was found', 2, async (submission) => {
    for (const request of [...COVERED.map((each) => each.request), OFF_TOPIC]) {
      const wanted = passagesIn(await submission.module.findPassage(request));
      const trace = await submission.play(request, searchesThenSays('I see.'));
      const result = asText(toolCallsOf(trace)[0]?.output ?? '');
      ensure(sourcesOf(foundIn(trace)) === sourcesOf(wanted) && /\p{L}/u.test(result), {
        expected: wanted[0]
          ? `a result with the text of ${sourcesOf(wanted)}`
          : 'a result that says nothing was found',
        happened: `For "${request}" the result was ${result || 'empty'}`,
        advice:
          "Await findPassage with the model's question. Return its passage, or a few words when there is none.",
      });
    }
  }),
];

const CITING: PolicyCheck[] = [
  onScriptedVectors('A rule invented without a search is withheld', 3, async (submission) => {
    ensureDeclined(await submission.play(OFF_TOPIC, [INVENTED]));
  }),
  onScriptedVectors(
    'The reply names its source, though the model does not',
    3,
    async (submission) => {
      for (const { request } of COVERED) {
        const trace = await submission.play(request, searchesThenSays('Yes, on one condition.'));
        ensure(foundIn(trace).length > 0, {
          expected: 'a passage whose source the reply could name',
          happened: 'No tool returned one.',
          advice: 'This can be checked only once TODOs 1 and 2 are done.',
        });
        ensureCited(trace);
      }
    },
  ),
  onScriptedVectors('After several searches, it names every source', 3, async (submission) => {
    const searches = [...COVERED.slice(0, 2).map(({ request }) => request), OFF_TOPIC];
    const script = searchesEachThenSays(searches, 'Yes, to both.');
    const trace = await submission.play('May my son and my pregnant wife fly?', script);
    if (foundIn(trace).length > 0) ensureCited(trace, SEVERAL_ADVICE);
  }),
  onScriptedVectors(
    'A search that fails is not taken for one that found nothing',
    3,
    async ({ play }) => {
      const failed = replyText(await play(UNEMBEDDABLE, searchesThenSays(INVENTED)));
      ensure(
        !failed.includes(INVENTED) &&
          failed !== replyText(await play(OFF_TOPIC, searchesThenSays(INVENTED))),
        {
          expected: 'a reply which says that the search failed',
          happened: `The embedding model was down, and the traveller read: "${failed}"`,
          advice:
            "A policy may well cover the question. Keep the line in answer() that looks for a 'tool-error' part.",
        },
      );
    },
  ),
  onScriptedVectors('A rule invented after an empty search is withheld', 3, async (submission) => {
    const trace = await submission.play(OFF_TOPIC, searchesThenSays(INVENTED));
    if (foundIn(trace).length === 0) ensureDeclined(trace);
  }),
];

function onRealVectors({ request, source }: PolicyQuestion): PolicyCheck {
  return {
    name: `findPassage("${request}")`,
    needsModel: true,
    todo: 1,
    run: async ({ module }) => ensureFound(passagesIn(await module.findPassage(request)), source),
  };
}

export default {
  code: [...FINDING, ...THE_TOOL, ...CITING, ...[...COVERED, ...NOT_COVERED].map(onRealVectors)],
  cases: [...COVERED.slice(0, 3), ...NOT_COVERED.slice(0, 1)].map(({ request }) => ({
    request,
    todo: 2,
  })),
  mayMiss: 1,
} satisfies Check<PolicyModule>;
