import { join } from 'node:path';
import { type LanguageModelMiddleware, ToolLoopAgent, wrapLanguageModel } from 'ai';
import fc from 'fast-check';
import {
  type AgentModule,
  appFiles,
  type Case,
  type Check,
  type CodeCheck,
  type Connection,
  ensure,
  ensureRead,
  forAll,
  isPass,
  mentions,
  messagesOf,
  type Sample,
  type Submission,
  scripted,
  toolCallsOf,
  toolsOfLabel,
} from '../../src/course/kit.ts';
import { HOTELS } from '../hotels.ts';
import { BROKEN_AGENTS, type BrokenAgent, type Result } from './broken-agents.ts';

type Own = Submission<AgentModule>;

async function casesOf({ folder, catalogue }: Own): Promise<Case[]> {
  const [{ readCases }, { tools }] = await Promise.all([appFiles(), catalogue()]);
  return ensureRead('a list of cases', () => readCases(join(folder, 'cases.yaml'), tools));
}

async function playOwn(own: Own, model: Connection, settings: object = {}): Promise<Sample[]> {
  const agent = new ToolLoopAgent({
    ...Object(own.module.agent.settings),
    model: model.model,
    ...settings,
  });
  return (await appFiles()).playCases(agent, model, await casesOf(own));
}

async function hasChain(own: Own): Promise<void> {
  const isChain = ({ steps = [] }: Case): boolean =>
    /findHotel.*bookRoom/.test(
      steps.map((step) => ('user' in step ? '' : toolsOfLabel({ steps: [step] }))).join(),
    );
  ensure((await casesOf(own)).some(isChain), {
    expected: 'a task that finds a hotel and then books it',
    happened: 'No case in cases.yaml has both steps.',
    advice: 'A case with tool ends at the first call. Give one steps instead, as in s8/README.md.',
  });
}

function isMended({ play }: Own): Promise<void> {
  return forAll(fc.constantFrom(...Object.entries(HOTELS)), async ([city, hotel]) => {
    const trace = await play('Where to stay?', [{ tool: 'findHotel', input: { city } }, 'Here.']);
    const read = messagesOf(trace.steps.at(-1)?.request ?? { prompt: [] }).at(-1)?.text ?? '';
    ensure(toolCallsOf(trace)[0] && mentions(read, hotel), {
      expected: `the model to read the name and price of the hotel in ${city}, and what bookRoom needs`,
      happened: `It read: ${read}`,
      advice:
        'A model can pass on only what it has read. Compare that with the schema of bookRoom.',
      blames: 'findHotel',
    });
  });
}

function ensureAllPass(samples: Sample[], expected: string, advice: string): void {
  const failed = samples.find((sample) => !isPass(sample));
  const step = failed?.outcome.step === undefined ? '' : ` at step ${failed.outcome.step + 1}`;
  ensure(!failed, {
    expected,
    happened: `"${failed?.case.request}" failed${step}. ${failed?.outcome.happened}`,
    advice,
  });
}

/** The real model answers until the fault shows, so the calls before it come from the cache. */
function misstepping({ misstep }: BrokenAgent): LanguageModelMiddleware {
  return {
    async wrapGenerate({ doGenerate, params }) {
      const results = params.prompt
        .flatMap(({ role, content }) => (role === 'tool' ? content : []))
        .flatMap((part): Result[] => {
          if (part.type !== 'tool-result') return [];
          if (part.output.type === 'execution-denied') return ['denied'];
          return [part.output.type.startsWith('error') ? 'error' : 'done'];
        });
      const move = misstep?.(messagesOf(params), results);
      return move ? scripted([move]).model.doGenerate(params) : doGenerate();
    },
  };
}

function catches(fault: string): CodeCheck {
  const agents = BROKEN_AGENTS.filter((each) => each.fault === fault);
  return {
    name: `They catch an agent that ${fault}`,
    todo: agents[0]?.todo,
    needsModel: true,
    weight: 'required',
    async run(own) {
      for (const broken of agents) {
        const model = wrapLanguageModel({
          model: own.model.model,
          middleware: misstepping(broken),
        });
        const samples = await playOwn(own, { ...own.model, model }, broken.settings);
        ensure(!samples.every(isPass), {
          expected: 'one of your tasks to fail',
          happened: 'They all passed, so this agent would have shipped.',
          advice: broken.advice,
        });
      }
    },
  };
}

async function replays(own: Own): Promise<void> {
  const { replayOf } = await appFiles();
  const advice = 'Run the --record command under TODO 3 in s8/README.md, after your last edit.';
  const recorded = ensureRead(
    'a recording',
    () => replayOf(join(own.folder, 'replies.json')),
    advice,
  );
  ensureAllPass(await playOwn(own, recorded), 'every case to pass on the recording', advice);
}

export default {
  code: [
    { name: 'A task finds a hotel and books it', todo: 1, run: hasChain },
    { name: 'The agent is mended', todo: 2, run: isMended },
    {
      name: 'Your cases pass on the sound agent',
      needsModel: true,
      weight: 'essential',
      run: async (own) =>
        ensureAllPass(
          await playOwn(own, own.model),
          'every case to pass',
          'A task that fails on a sound agent is a false alarm. Allow each wording that is right. To see it all: npm run lab s8 s8/start/cases.yaml',
        ),
    },
    ...[...new Set(BROKEN_AGENTS.map(({ fault }) => fault))].map(catches),
    // Last, since a recording is made when all else is done.
    {
      name: 'They pass on your recording',
      todo: 3,
      needsModel: true,
      weight: 'required',
      run: replays,
    },
  ],
} satisfies Check;
