// TODO 3: the learner's own cases, and their baseline.

import { join } from 'node:path';
import {
  appFiles,
  type Case,
  type Catalogue,
  type CodeCheck,
  catalogueOf,
  ensure,
  ensureRead,
  isPass,
  type Submission,
  toolCallsOf,
  toolsOfLabel,
} from '../../src/course/kit.ts';
import type { App } from './app.ts';

const LOOKUPS = ['getWeather', 'findHotel'];
const TOOLS = [...LOOKUPS, 'bookRoom'];
const WRITE_BASELINE = "run the lab's command under TODO 3 in s6/README.md.";

export async function readOwn({ module, folder }: Submission<App>): Promise<[Catalogue, Case[]]> {
  const catalogue = await catalogueOf(module.agent);
  const { readCases } = await appFiles();
  const file = join(folder, 'cases.yaml');
  return [catalogue, ensureRead('a list of cases', () => readCases(file, catalogue.tools))];
}

function lacking(cases: Pick<Case, 'tool' | 'calls'>[]): string {
  return TOOLS.filter((tool) => !cases.some((each) => toolsOfLabel(each).includes(tool))).join(
    ', ',
  );
}

const coversTools: CodeCheck<App> = {
  name: 'Each tool has a case',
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

const hasBaseline: CodeCheck<App> = {
  name: 'The baseline is of this wording and these cases, with a pass for each tool',
  todo: 3,
  async run(submission) {
    const [{ tools }, cases] = await readOwn(submission);
    const { readBaseline } = await appFiles();
    const file = join(submission.folder, 'baseline.json');
    const { runs } = ensureRead(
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

async function catchSwap(submission: Submission<App>): Promise<void> {
  const [, cases] = await readOwn(submission);
  let passing = 0;
  for (const each of cases.filter(({ tool }) =>
    [tool].flat().some((name) => LOOKUPS.includes(name ?? '')),
  )) {
    if (!isPass(await submission.put(each))) continue;
    passing++;
    if (!isPass(await submission.put(each, withLookupsSwapped))) return;
  }
  ensure(passing > 0, {
    expected: 'a case for getWeather or findHotel that passes',
    happened: 'None does on this model.',
    advice: 'Reword their descriptions in agent.ts, to say what each returns and when to use it.',
    blames: 'getWeather',
  });
  ensure(false, {
    expected: 'a case that passes, and fails when getWeather and findHotel swap descriptions',
    happened: 'Your cases pass either way.',
    advice:
      "Add a request that says what the traveller needs, without any word of the tool's name.",
  });
}

/** A baseline may be old, or another model's, so the bookings are put to this one. */
async function routeBookings(submission: Submission<App>): Promise<void> {
  const [, cases] = await readOwn(submission);
  const own = cases.filter(({ tool }) => tool === 'bookRoom');
  for (const each of [...own, { request: 'Book hotel H-44.', tool: 'bookRoom' }]) {
    const got = toolCallsOf((await submission.put(each)).trace)[0]?.name;
    ensure(got === 'bookRoom', {
      expected: `"${each.request}" to reach bookRoom`,
      happened: `The model called ${got ?? 'no tool'}.`,
      blames: 'bookRoom',
      advice: `Reword the description of bookRoom${got ? `, or that of ${got},` : ''} in agent.ts. Then write the baseline again.`,
    });
  }
}

export const LAB_CHECKS: CodeCheck<App>[] = [
  coversTools,
  hasBaseline,
  {
    name: 'A request to book reaches bookRoom',
    needsModel: true,
    weight: 'required',
    todo: 1,
    run: routeBookings,
  },
  {
    name: 'The cases catch a spoilt description',
    needsModel: true,
    todo: 3,
    run: catchSwap,
  },
];
