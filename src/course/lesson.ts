import type { Case } from '../cases/case.ts';
import type { Outcome } from '../judge/outcome.ts';
import type { Connection } from '../model/connection.ts';
import type { Script } from '../model/scripted.ts';
import type { Recording } from '../trace/recording.ts';
import type { Trace } from '../trace/trace.ts';
import type { Answerer } from '../trace/trace-run.ts';
import type { AgentModule } from './load-agent.ts';

/** The default export of a lesson's `lesson.ts`. */
export interface Lesson {
  title: string;
  /** What QUERY_TO_RUN counts through, from 1. */
  queries: Query[];
  /** More cases for the lab and the Studio. Those in `checks/` stay unseen. */
  practice?: Case[];
  /**
   * What the lesson asks of the code, beside what the case asks of the model. It fails the run with
   * `ensure`, or returns a sentence on what went right. It cannot pass a case that failed.
   */
  inspect?(trace: Trace, verdict: Outcome, played: Case): string | undefined;
  /** A question; the place and the concept; an example from another domain. */
  hints: [string, string, string];
  /** Why the answer works. Shown on a pass. */
  debrief: string;
  /** Shown on an offline pass, where the debrief would claim what no model has shown. */
  offlineDebrief?: string;
  /** For a lesson about words: what only a model can judge. With no model, it never passes. */
  needsLiveModel?: string;
  /** The router is the lesson's subject, so it answers runs and checks whatever MODEL says. */
  routerOnly?: boolean;
  /** With no model, this answers a run in place of the offline router. */
  offlineScript?: Script;
  /** `npm run record` calls it last, for whatever a replay needs besides the model's replies. */
  recordMore?(recording: Recording): Promise<void>;
  /** Flags of this lesson's own. Each replaces the usual run. */
  modes?: Record<string, Mode>;
  /** Adds what `agent.ts` does not export, where the tools or the way to ask are in another file. */
  complete?(exported: Partial<AgentModule>, folder: string): Promise<Partial<AgentModule>>;
}

export interface Query extends Case {
  /** What it tests, in a few words. */
  kind: string;
  /** Shown when a language model misses it, because the solution was seen to miss it too. */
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

/** A conversation's messages after the first. */
export function followUpsOf({ steps = [] }: Case): string[] {
  return steps.flatMap((step) => ('user' in step ? step.user : []));
}

/** The requests that a lesson shows to the learner. */
export function shownCases({ queries, practice = [] }: Lesson): (Case & Partial<Query>)[] {
  return [...queries, ...practice];
}

/** The lesson's own case for these messages. A question of the learner's own has no label. */
export function caseFor(
  lesson: Lesson,
  request: string,
  followUps?: string[],
): Case & Partial<Query> {
  const isAsked = (each: Case): boolean =>
    each.request === request &&
    (!followUps || JSON.stringify(followUpsOf(each)) === JSON.stringify(followUps));
  return shownCases(lesson).find(isAsked) ?? { request };
}

export function holdsConversations({ queries }: Lesson): boolean {
  return queries.some((query) => followUpsOf(query).length > 0);
}
