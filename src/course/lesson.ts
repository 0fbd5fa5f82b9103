import type { Expectation, RoutingCase } from '../judge/first-call.ts';
import type { Outcome } from '../judge/outcome.ts';
import type { Connection } from '../model/connection.ts';
import type { Script } from '../model/scripted.ts';
import type { Decision } from '../router/index.ts';
import type { Recording } from '../trace/recording.ts';
import type { Trace } from '../trace/trace.ts';
import type { Answerer } from '../trace/trace-run.ts';
import type { AgentModule } from './load-agent.ts';

/** The default export of a lesson's `lesson.ts`. */
export interface Lesson {
  title: string;
  /** What QUERY_TO_RUN counts through, from 1. */
  queries: Query[];
  /** More requests for the lab and the Studio. Those in `checks/` stay unseen. */
  practice?: RoutingCase[];
  /** Replaces the usual verdict on a run, which is whether the route was the expected one. */
  judge?(trace: Trace, usual: Outcome, query?: Query): Outcome;
  /** The same verdict from the router's decision alone, for the rows of the Studio. */
  judgeRouting?(decision: Decision, usual: Outcome, routing: RoutingCase): Outcome;
  /** A question; the place and the concept; an example from another domain. */
  hints: [string, string, string];
  /** Why the answer works. Shown on a pass. */
  debrief: string;
  /** Shown on an offline pass, where the debrief would claim what no model has shown. */
  offlineDebrief?: string;
  /** Why the check cannot pass the lesson without a language model, if it cannot. */
  needsLiveModel?: string;
  /** The router is the lesson's subject, so it answers runs and checks whatever MODEL says. */
  routerOnly?: boolean;
  /** With no model, this answers a run in place of the offline router. */
  offlineScript?: Script;
  /** `npm run record` calls it last, for whatever a replay needs besides the model's replies. */
  recordMore?(recording: Recording): Promise<void>;
  /** Flags of this lesson's own. Each replaces the usual run. */
  modes?: Record<string, Mode>;
  /** Loads a folder whose code imports nothing from the course, and so cannot start its own run. */
  load?(folder: string): Promise<AgentModule>;
}

export interface Query extends Partial<Expectation> {
  request: string;
  /** Later messages of the same conversation. `tool` and `args` are then about the last one. */
  followUps?: string[];
  /** The request lacks a value that `tool` needs, so a question back is right, and not a call. */
  ask?: boolean;
  /** What the question tests, in a few words. */
  kind: string;
  /** Shown when a language model misses it, because the answer was seen to miss it too. */
  limit?: string;
}

export interface Mode {
  help: string;
  /** Returns the exit status. */
  run(context: {
    answerer: Answerer;
    folder: string;
    connect(): Promise<Connection>;
  }): Promise<number>;
}

/** `pristine` is the generated copy of the starter that no learner edits. */
export type Variant = 'start' | 'finish' | 'pristine';

export interface LoadedLesson extends Lesson {
  id: string;
  folder: string;
}

/** The lesson's own query that asks this question, if there is one. */
export function queryOf({ queries }: Lesson, question: string): Query | undefined {
  return queries.find(({ request }) => request === question);
}

/** The query that a run put. In a conversation, every turn that took place must be the query's. */
export function queryOfRun({ queries }: Lesson, trace: Trace): Query | undefined {
  const later = (trace.turns ?? []).slice(1).map(({ question }) => question);
  return queries.find(
    ({ request, followUps = [] }) =>
      request === trace.question &&
      later.every((question, index) => question === followUps[index]) &&
      (later.length === followUps.length || trace.failure),
  );
}

export function holdsConversations({ queries }: Lesson): boolean {
  return queries.some(({ followUps }) => followUps);
}

export function expectationOf(query?: Query): (Expectation & Pick<Query, 'ask'>) | undefined {
  if (query?.tool === undefined) return undefined;
  return { tool: query.tool, args: query.args, ...(query.ask && { ask: true }) };
}
