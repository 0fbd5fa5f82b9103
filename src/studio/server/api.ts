import { z } from 'zod';
import { InputError, ModelError } from '../../base/errors.ts';
import { lint } from '../../lab/lint.ts';
import type { CaseResult } from '../../lab/run-cases.ts';
import { casesToCsv } from '../../lab/write-cases.ts';
import { withCache } from '../../model/cache.ts';
import type { ParsedChoice } from '../../model/model-choice.ts';
import { connect } from '../../switch/connect.ts';
import { type EndpointCall, endpoint } from './endpoint.ts';
import type { CurrentProject } from './project.ts';
import { runChoice } from './recorded-run.ts';
import { answer, type RunEvent, type Runs } from './runs.ts';
import type { Overview } from './subjects.ts';
import { askModel, caseList, createRouting, trial } from './try-requests.ts';

export interface Session {
  overview: Overview;
  projects: Map<string, CurrentProject>;
  model: ParsedChoice;
  cacheFolder: string;
  runs: Runs;
}

export type Api = ReturnType<typeof createApi>;

const nothing = z.object({});

/** All that the page can ask for. The return type is left to inference: it is the page's contract. */
export function createApi({ overview, projects, model, cacheFolder, runs }: Session) {
  return {
    overview: endpoint(nothing, () => overview),

    model: endpoint(nothing, async () => (await connect(model)).source),

    /** Null when nothing has changed since `known`. */
    project: endpoint(
      z.object({ subject: z.string(), known: z.string().optional() }),
      async ({ subject, known }) => {
        const project = await projects.get(subject)?.(known === undefined);
        if (!project)
          throw new InputError('The Studio has opened other tools.', 'Reload the page.');
        return project.stamp === known ? null : project;
      },
    ),

    route: endpoint(trial, createRouting()),

    lint: endpoint(trial.shape.catalogue, ({ tools }) => lint(tools)),

    ask: endpoint(
      trial,
      async (input, call: EndpointCall<{ result: CaseResult; index: number }>) => {
        const connection = await connect(model);
        const { kind, note = 'MODEL is offline.' } = connection.source;
        if (kind !== 'live') throw new ModelError('There is no language model to ask.', note);
        await askModel(withCache(connection, cacheFolder), input, call);
      },
    ),

    csv: endpoint(caseList, casesToCsv),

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
