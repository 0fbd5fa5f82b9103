import { join } from 'node:path';
import { z } from 'zod';
import { InputError, ModelError } from '../../base/errors.ts';
import { caseFileText, casesToCsv } from '../../cases/write-cases.ts';
import { lint } from '../../lint/lint.ts';
import { withCache } from '../../model/cache.ts';

import type { Connection } from '../../model/connection.ts';
import type { ParsedChoice } from '../../model/model-choice.ts';
import { connect } from '../../switch/connect.ts';
import { editedFile } from './edited-file.ts';
import { type EndpointCall, endpoint } from './endpoint.ts';
import { type BenchInput, bench, caseList, catalogue, rewordings } from './inputs.ts';
import type { WatchedProject } from './project.ts';
import { runChoice } from './recorded-run.ts';
import { answer, type RunEvent, type Runs } from './runs.ts';
import { saveSnapshot } from './snapshot.ts';
import type { Overview } from './subjects.ts';
import {
  askModel,
  type BenchRun,
  createRouting,
  type RowResult,
  recallResults,
} from './try-requests.ts';

export interface Session {
  overview: Overview;
  projects: Map<string, WatchedProject>;
  model: ParsedChoice;
  /** Cached replies and snapshots go under it. */
  stateFolder: string;
  runs: Runs;
}

export type Api = ReturnType<typeof createApi>;

const nothing = z.object({});

const OTHER_TOOLS = new InputError('The Studio has opened other tools.', 'Reload the page.');

/** All that the page can ask for. The return type is left to inference: it is the page's contract. */
export function createApi({ overview, projects, model, stateFolder, runs }: Session) {
  const cacheFolder = join(stateFolder, 'cache');
  const route = createRouting();

  function projectOf(subject = ''): WatchedProject {
    const project = projects.get(subject);
    if (!project) throw OTHER_TOOLS;
    return project;
  }

  function benchRunOf({ subject = '', catalogue, ...rest }: BenchInput): BenchRun {
    return {
      ...rest,
      tested: { ...projects.get(subject)?.open(), instructions: undefined, ...catalogue },
    };
  }

  async function liveModel(): Promise<Connection> {
    const connection = await connect(model);
    const { kind, note = 'MODEL is offline.' } = connection.source;
    if (kind !== 'live') throw new ModelError('There is no language model to ask.', note);
    return connection;
  }

  return {
    overview: endpoint(nothing, () => overview),

    model: endpoint(nothing, async () => (await connect(model)).source),

    /** Null when nothing has changed since `known`. */
    project: endpoint(
      z.object({ subject: z.string(), known: z.string().optional() }),
      async ({ subject, known }) => {
        const project = await projectOf(subject).current(known === undefined);
        return project.stamp === known ? null : project;
      },
    ),

    route: endpoint(bench, async (input) => route(benchRunOf(input))),

    lint: endpoint(catalogue, ({ tools }) => lint(tools)),

    ask: endpoint(bench, async (input, call: EndpointCall<RowResult>) =>
      askModel(withCache(await liveModel(), cacheFolder), benchRunOf(input), call),
    ),

    recall: endpoint(bench, async (input, call: EndpointCall<RowResult>) =>
      recallResults(await liveModel(), cacheFolder, benchRunOf(input), call),
    ),

    csv: endpoint(caseList, casesToCsv),

    /** A case file with the source's own columns and note. */
    caseFile: endpoint(
      z.object({ subject: z.string(), cases: caseList, format: z.enum(['csv', 'json', 'yaml']) }),
      async ({ subject, cases, format }) => {
        const { loaded } = await projectOf(subject).current();
        return caseFileText({ ...loaded, cases }, format);
      },
    ),

    /** The command that runs the lab on what the page shows. */
    snapshot: endpoint(bench, async ({ subject, catalogue, cases, hideNames }) => {
      const project = projectOf(subject);
      const { loaded } = await project.current();
      if (!loaded) throw OTHER_TOOLS;
      const wording = ({ instructions, tools }: typeof catalogue): string =>
        JSON.stringify([instructions, tools.map(({ description }) => description)]);
      const isReworded = wording(catalogue) !== wording(loaded.catalogue);
      const command = saveSnapshot(join(stateFolder, 'studio'), loaded, {
        caseFile: { ...loaded, cases },
        reworded: isReworded ? { ...project.open(), ...catalogue } : undefined,
        hideNames,
      });
      return { command, lacksValidators: isReworded && Boolean(project.open()?.validators.size) };
    }),

    editedFile: endpoint(z.object({ subject: z.string(), rewordings }), (input) => {
      const file = projectOf(input.subject).open()?.file;
      if (!file) throw OTHER_TOOLS;
      return editedFile(file, input.rewordings);
    }),

    recorded: endpoint(runChoice, runs.recorded),

    prepare: endpoint(nothing, runs.prepare),

    run: endpoint(
      runChoice.extend({ isPlaying: z.boolean() }),
      ({ isPlaying, ...choice }, call: EndpointCall<RunEvent>) =>
        runs.run({ ...choice, answeredBy: isPlaying ? 'you' : model }, call),
    ),

    answer: endpoint(z.object({ id: z.string(), answer }), (input) =>
      runs.answer(input.id, input.answer),
    ),
  };
}
