// TODO 3: the learner's own cases, and their baseline.
import { join } from 'node:path';
import { InputError } from '../../src/base/errors.ts';
import type { Case } from '../../src/cases/case.ts';
import { toolsOfLabel } from '../../src/cases/label.ts';
import { readCases } from '../../src/cases/read-cases.ts';
import { ensure, Miss } from '../../src/course/check/cases.ts';
import type { CheckCase, Submission } from '../../src/course/check/check-case.ts';
import { fail, type Outcome, pass } from '../../src/judge/outcome.ts';
import { readBaseline } from '../../src/lab/baseline/file.ts';
import { labPlayer } from '../../src/lab/play/player.ts';
import { runCases } from '../../src/lab/run-cases.ts';
import type { Catalogue } from '../../src/trace/ask-once.ts';
import { catalogueOf } from '../../src/trace/catalogue-of.ts';
import type { App } from './app.ts';

const LOOKUPS = ['getWeather', 'findHotel'];
const TOOLS = [...LOOKUPS, 'bookRoom'];
const WRITE_BASELINE = "run the lab's command under TODO 3 in s6/README.md.";

/** A file that cannot be read fails its case, and leaves the other cases their say. */
function reading<T>(expected: string, read: () => T, advice?: string): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Miss(fail({ expected, happened: error.message, advice: advice ?? error.fix }));
  }
}

export async function readOwn({ module, folder }: Submission<App>): Promise<[Catalogue, Case[]]> {
  const catalogue = await catalogueOf(module.agent);
  const file = join(folder, 'cases.yaml');
  return [catalogue, reading('a list of cases', () => readCases(file, catalogue.tools))];
}

function lacking(cases: Parameters<typeof toolsOfLabel>[0][]): string {
  return TOOLS.filter((tool) => !cases.some((each) => toolsOfLabel(each).includes(tool))).join(
    ', ',
  );
}

const coversTools: CheckCase<App> = {
  name: 'Each tool has a case',
  uses: 'code',
  todo: 3,
  async run(submission) {
    const [, cases] = await readOwn(submission);
    ensure(!lacking(cases), {
      expected: 'a request for each of the three tools',
      happened: `There is none for ${lacking(cases)}.`,
      advice: 'A tool without a case can break unnoticed.',
    });
  },
};

const hasBaseline: CheckCase<App> = {
  name: 'The baseline is of this wording and these cases, with a pass for each tool',
  uses: 'code',
  todo: 3,
  async run(submission) {
    const [{ tools }, cases] = await readOwn(submission);
    const file = join(submission.folder, 'baseline.json');
    const { runs } = reading(
      'a baseline',
      () => readBaseline(file),
      `To write it, ${WRITE_BASELINE}`,
    );
    const { kind, id } = submission.model.source;
    const counted = runs.filter(({ model }) => kind === 'offline' || model !== 'offline');
    ensure(counted.length > 0, {
      expected: 'a baseline that a language model made',
      happened: `The offline router made it, so it says nothing of ${id}.`,
      advice: `To write it on this model, ${WRITE_BASELINE}`,
    });
    const guarded = counted.flatMap((run) => {
      const isCurrent = tools.every(({ name, description }) =>
        run.tools.some((tool) => tool.name === name && tool.description === description),
      );
      const isListed = ({ request }: { request: string }): boolean =>
        cases.some((each) => each.request === request);
      return isCurrent ? run.cases.filter((entry) => entry.passed > 0 && isListed(entry)) : [];
    });
    ensure(!lacking(guarded), {
      expected:
        'each tool to have a case that passed in the baseline, with the descriptions as they are now',
      happened: `There is none for ${lacking(guarded)}.`,
      advice: `The lab guards only what once passed. If a fair request fails, mend that tool's description in agent.ts. Then ${WRITE_BASELINE}`,
    });
  },
};

export function withLookupsSwapped({ tools, ...rest }: Catalogue): Catalogue {
  const otherOf = (name: string): Catalogue['tools'][number] | undefined =>
    tools.find(
      (tool) => LOOKUPS.includes(name) && LOOKUPS.includes(tool.name) && tool.name !== name,
    );
  const swapped = tools.map((tool) => ({
    ...tool,
    description: (otherOf(tool.name) ?? tool).description,
  }));
  return { ...rest, tools: swapped };
}

async function catchSwap(submission: Submission<App>): Promise<Outcome> {
  const [catalogue, cases] = await readOwn(submission);
  const passes = async (tools: Catalogue, each: Case): Promise<boolean> =>
    (await runCases([each], labPlayer(submission.model, tools)))[0]?.outcome.kind === 'pass';
  let passing = 0;
  for (const each of cases) {
    const isLookup = toolsOfLabel(each).some((tool) => LOOKUPS.includes(tool ?? ''));
    if (!isLookup || !(await passes(catalogue, each))) continue;
    passing++;
    if (await passes(withLookupsSwapped(catalogue), each)) continue;
    return pass(`"${each.request}" passes, and fails once the descriptions are swapped.`);
  }
  if (passing === 0 && submission.model.source.kind === 'offline') {
    const happened =
      'The router passes none of these cases, so it cannot show what they would catch.';
    return { kind: 'needs-live', happened };
  }
  if (passing === 0) {
    return fail({
      expected: 'a case for getWeather or findHotel that passes',
      happened: 'None does on this model.',
      advice: 'Reword their descriptions in agent.ts, to say what each returns and when to use it.',
    });
  }
  return fail({
    expected: 'a case that passes, and fails when getWeather and findHotel swap descriptions',
    happened: 'Your cases pass either way.',
    advice:
      "Add a request that says what the traveller needs, without any word of the tool's name.",
  });
}

/** A baseline may be old, or another model's, so the bookings are put to this one. */
async function routeBookings(submission: Submission<App>): Promise<void> {
  const [catalogue, cases] = await readOwn(submission);
  const own = cases.filter((each) => toolsOfLabel(each).includes('bookRoom'));
  for (const each of [...own, { request: 'Book hotel H-44.', tool: 'bookRoom' }]) {
    const [result] = await runCases([each], labPlayer(submission.model, catalogue));
    const got = result?.trace.steps[0]?.toolCalls[0]?.name ?? null;
    ensure(toolsOfLabel(each).includes(got), {
      expected: `"${each.request}" to reach bookRoom`,
      happened: `The model called ${got ?? 'no tool'}.`,
      blames: 'bookRoom',
      advice: `Reword the description of bookRoom${got ? `, or that of ${got},` : ''} in agent.ts. Then write the baseline again.`,
    });
  }
}

export const LAB_CASES: CheckCase<App>[] = [
  coversTools,
  hasBaseline,
  {
    name: 'A request to book reaches bookRoom',
    uses: 'live',
    weight: 'required',
    modelCalls: 2,
    todo: 1,
    run: routeBookings,
  },
  {
    name: 'The cases catch a spoilt description',
    uses: 'model',
    modelCalls: 2,
    todo: 3,
    run: catchSwap,
  },
];
