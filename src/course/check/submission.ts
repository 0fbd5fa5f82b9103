import { join, resolve } from 'node:path';
import { type LanguageModelMiddleware, wrapLanguageModel } from 'ai';
import { stateFolder } from '../../base/paths.ts';
import { findRunFault } from '../../judge/faults.ts';
import { labPlayer } from '../../lab/play/player.ts';
import { runCases, type Sample } from '../../lab/run-cases.ts';
import type { Connection } from '../../model/connection.ts';
import type { Model } from '../../model/define-model.ts';
import type { ToolSpec } from '../../model/request.ts';
import { type Script, scripted } from '../../model/scripted.ts';
import type { Catalogue } from '../../trace/ask-once.ts';
import { catalogueOf } from '../../trace/catalogue-of.ts';
import type { Trace } from '../../trace/trace.ts';
import type { Answerer, TraceOptions } from '../../trace/trace-run.ts';
import { refuseUnseenModel } from '../../trace/unseen-models.ts';
import { ensurePassed } from '../ensure.ts';
import { followUpsOf, holdsConversations, type LoadedLesson } from '../lesson.ts';
import { type AgentModule, answererOf, loadAgent } from '../load-agent.ts';
import { inspected, runLesson } from '../run-lesson.ts';
import type { LessonCase } from './check.ts';

export const cacheFolder: string = join(stateFolder, 'cache');

// Sample tools see this time in a check, so that a rerun makes the same, cached, requests.
const CHECK_CLOCK = new Date('2026-05-13T12:00:00Z');
const VAGUE_COPY = 'vagueCopy';

export interface AskOptions extends Omit<TraceOptions, 'question'> {
  /** Code to run in place of the module's `answer` or `agent`. */
  code?: Answerer;
  /** Takes the place of the model. */
  model?: Model;
  /** Changes the model, as by giving a scripted one the habit of counting tokens. */
  middleware?: LanguageModelMiddleware[];
}

/** The code under test, and the means to question it. */
export interface Submission<Module extends AgentModule = AgentModule> {
  module: Module;
  /** The folder that `module` came from. */
  folder: string;
  /** The chosen model, with its replies cached. */
  model: Connection;
  /** The agent's instructions and tools, as a model gets them. */
  catalogue(): Promise<Catalogue>;
  /** A run on a model that makes these moves. If the code throws, the check fails, unless it may. */
  play(
    question: string,
    script: Script,
    options?: AskOptions & { mayThrow?: boolean },
  ): Promise<Trace>;
  /** A run on the chosen model. */
  ask(question: string, options?: AskOptions): Promise<Trace>;
  /** A case on the chosen model, with its verdict. `change` stands for an edit of the agent's words. */
  put(each: LessonCase, change?: (catalogue: Catalogue) => Catalogue): Promise<Sample>;
}

function offeredFor({ tool, without, beside }: LessonCase, tools: ToolSpec[]): ToolSpec[] {
  if (!beside) return tools.filter(({ name }) => name !== without);
  const own = tools.filter(({ name }) => name === tool);
  return [...own.map((each) => ({ ...each, name: VAGUE_COPY, description: beside })), ...own];
}

export async function loadSubmission<Module extends AgentModule>(
  lesson: LoadedLesson,
  variant: string,
  model: Connection,
): Promise<Submission<Module>> {
  const folder = resolve(lesson.folder, variant);
  const module = await loadAgent<Module>(folder);
  // A learner's own app has a model of its own, which its lesson sees to.
  if (!lesson.complete) refuseUnseenModel(module.agent?.settings?.model);
  const catalogue = (): Promise<Catalogue> => catalogueOf(module.agent ?? {});

  async function runOn(
    connection: Connection,
    question: string,
    options: AskOptions = {},
  ): Promise<Trace> {
    const {
      code = answererOf(module),
      model = connection.model,
      middleware = [],
      ...rest
    } = options;
    const answeredBy = { ...connection, model: wrapLanguageModel({ model, middleware }) };
    return (await runLesson(lesson, { code, answeredBy, question, clock: CHECK_CLOCK, ...rest }))
      .trace;
  }

  async function put(
    each: LessonCase,
    change = (same: Catalogue): Catalogue => same,
  ): Promise<Sample> {
    const { tool, hideNames, beside } = each;
    const followUps = holdsConversations(lesson) ? followUpsOf(each) : undefined;
    const { instructions, tools } = change(await catalogue());
    const listed = offeredFor(each, tools);
    const offered = {
      instructions,
      tools: each.reversed ? listed.toReversed() : listed,
      unquotesNumbers: true,
    };
    const player =
      tool === undefined
        ? (): Promise<Trace> =>
            runOn(model, each.request, { followUps, hideNames, approve: async () => true })
        : labPlayer(model, offered, { hideNames: hideNames || Boolean(beside) });
    const sample = (await runCases([each], player))[0] as Sample;
    if (sample.outcome.route?.got === VAGUE_COPY) {
      const advice = `Vague: your description fitted this request no better than "${beside}" did. Say what ${tool} returns, and when to use it.`;
      return { ...sample, outcome: { ...sample.outcome, advice, blames: String(tool) } };
    }
    const taker = sample.outcome.route?.got;
    if (each.whenTaken && taker) {
      return { ...sample, outcome: { ...sample.outcome, advice: each.whenTaken, blames: taker } };
    }
    // After a first reply alone there is no run to inspect, but the router's evidence is all there.
    const isRun = tool === undefined || lesson.routerOnly;
    return isRun
      ? { ...sample, outcome: inspected(lesson, each, sample.trace, sample.outcome) }
      : sample;
  }

  return {
    module,
    folder,
    model,
    catalogue,
    put,
    ask: (question, options) => runOn(model, question, options),
    async play(question, script, { mayThrow, ...options } = {}) {
      const trace = await runOn(scripted(script), question, options);
      if (trace.failure?.kind === 'crashed' && !mayThrow) ensurePassed(findRunFault(trace));
      return trace;
    },
  };
}
