import { InputError } from '../../base/errors.ts';
import { labFolder } from '../../base/workspace.ts';
import { connectAgent } from '../../lab/models.ts';
import type { ParsedChoice } from '../../model/model-choice.ts';
import { createApi } from './api.ts';
import { bundlePage } from './assets.ts';
import { watchProject } from './project.ts';
import { createRuns } from './runs.ts';
import { type RunningServer, startServer } from './server.ts';
import { listSubjects } from './subjects.ts';

export interface StudioOptions {
  tools?: string | string[];
  cases?: string;
  model: ParsedChoice;
  /** The Test page asks each agent's own model, and `model` answers only on the Run page. */
  asksAgent?: boolean;
  port: number;
  stateFolder?: string;
}

export async function startStudio(options: StudioOptions): Promise<RunningServer> {
  const { tools = [], cases, model, asksAgent = false, port, stateFolder = labFolder() } = options;
  const { sources, ...overview } = await listSubjects([tools].flat(), cases);
  const projects = new Map([...sources].map(([key, each]) => [key, watchProject(each)]));

  // What was typed wrong is said in the terminal. A lesson's broken code is said on the page.
  const wasTyped = cases !== undefined || !sources.get(overview.first)?.file;
  const [assets, project] = await Promise.all([
    bundlePage(),
    wasTyped ? projects.get(overview.first)?.current() : undefined,
  ]);
  if (project?.problem) throw new InputError(project.problem.cause, project.problem.fix);
  const typed = asksAgent && project && (await projects.get(overview.first)?.withCode());
  if (typed) {
    await connectAgent(typed).catch((error: unknown) => {
      typed.close();
      throw error;
    });
  }

  const runs = createRuns();
  const api = createApi({ overview, projects, model, asksAgent, stateFolder, runs });
  const server = await startServer({ assets, api }, port);
  return {
    ...server,
    close() {
      runs.close();
      for (const project of projects.values()) project.close();
      server.close();
    },
  };
}
