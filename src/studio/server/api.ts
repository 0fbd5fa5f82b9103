import { join } from 'node:path';
import { z } from 'zod';
import { InputError, ModelError } from '../../base/errors.ts';
import { caseFileText, casesToCsv } from '../../cases/write-cases.ts';
import { connectAgent } from '../../lab/models.ts';
import { lint } from '../../lint/lint.ts';
import type { Connection } from '../../model/connection.ts';
import type { ParsedChoice } from '../../model/model-choice.ts';
import { editedFile } from './edited-file.ts';
import { type EndpointCall, endpoint } from './endpoint.ts';
import { type BenchInput, bench, caseList, catalogue, rewordings } from './inputs.ts';
import { namedModel, type OnNotices } from './named-model.ts';
import type { WatchedProject } from './project.ts';
import { runChoice } from './recorded-run.ts';
import { keepReplies } from './replies.ts';
import { answer, type RunEvent, type Runs } from './runs.ts';
import { saveSnapshot } from './snapshot.ts';
import type { Overview } from './subjects.ts';
import {
  askModel,
  type BenchRun,
  createRouting,
  type RowResult,
  recallResults,
  recallTexts,
} from './try-requests.ts';

export interface Session {
  overview: Overview;
  projects: Map<string, WatchedProject>;
  model: ParsedChoice;
  /** The Test page asks each agent's own model in its place. */
  asksAgent: boolean;
  /** Cached replies and snapshots go under it. */
  stateFolder: string;
  runs: Runs;
}

export type Api = ReturnType<typeof createApi>;

const nothing = z.object({});

const OTHER_TOOLS = new InputError('The Studio has opened other tools.', 'Reload the page.');

function hasTasks({ cases }: Pick<BenchInput, 'cases'>): boolean {
  return cases.some(({ steps }) => steps);
}

/** All that the page can ask for. The return type is left to inference: it is the page's contract. */
export function createApi({ overview, projects, model, asksAgent, stateFolder, runs }: Session) {
  const named = namedModel(model);
  const replies = keepReplies(join(stateFolder, 'cache'));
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

  async function modelFor(subject?: string, onNotices?: OnNotices): Promise<Connection> {
    if (!asksAgent) return named.connect(onNotices);
    const project = projectOf(subject);
    const own = await connectAgent((await project.withCode()) ?? {});
    const { loaded } = await project.current();
    // An edit to the code may have made it another model.
    return { ...own, source: { ...own.source, digest: loaded?.codeStamp } };
  }

  /** Puts the page's requests to the live model in one way or another. */
  function onModel<Result>(
    input: BenchInput,
    work: (live: Connection, run: BenchRun) => Promise<Result>,
  ): Promise<Result> {
    const project = projectOf(input.subject);
    return project.whileOpen(async () => {
      if (hasTasks(input)) await project.withCode();
      const live = await modelFor(input.subject);
      const { kind, note = 'MODEL is offline.' } = live.source;
      if (kind !== 'live') throw new ModelError('There is no language model to ask.', note);
      return work(live, benchRunOf(input));
    });
  }

  return {
    overview: endpoint(nothing, () => ({ ...overview, asksAgent })),

    model: endpoint(
      z.object({ subject: z.string() }),
      async ({ subject }, { emit }: EndpointCall<string[]>) => {
        const { source, textFor } = await modelFor(subject, emit);
        return { source, flag: asksAgent ? 'agent' : source.id, showsText: textFor !== undefined };
      },
    ),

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

    ask: endpoint(bench, (input, call: EndpointCall<RowResult>) =>
      onModel(input, (live, run) => askModel(replies.asking(live), run, call)),
    ),

    recall: endpoint(bench, (input, call: EndpointCall<RowResult>) =>
      onModel(input, (live, run) => recallResults(replies.recalling(live), run, call)),
    ),

    texts: endpoint(bench, (input, { signal }) =>
      onModel(input, (live, run) => recallTexts(replies.recalling(live), run, signal)),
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
      const open = hasTasks({ cases }) ? await project.withCode() : project.open();
      // A copy of the tools is data, with no model, loop or approvals of its own.
      const hasCode = Boolean(open?.loop ?? open?.handlers?.size);
      const needsSource = asksAgent || (hasCode && hasTasks({ cases }));
      const isCopied = isReworded && !needsSource;
      const command = saveSnapshot(join(stateFolder, 'studio'), loaded, {
        caseFile: { ...loaded, cases },
        reworded: isCopied ? { ...open, ...catalogue } : undefined,
        hideNames,
      });
      return {
        command,
        lacksDrafts: isReworded && !isCopied,
        lacksValidators: isCopied && Boolean(open?.validators.size),
      };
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
      async ({ isPlaying, ...choice }, call: EndpointCall<RunEvent>) => {
        // The page is already showing that download, which the run's process would only wait for.
        if (!isPlaying) await named.settled();
        return runs.run({ ...choice, answeredBy: isPlaying ? 'you' : model }, call);
      },
    ),

    answer: endpoint(z.object({ id: z.string(), answer }), (input) =>
      runs.answer(input.id, input.answer),
    ),
  };
}
