import type { AgentModule } from '../load-agent.ts';
import type { Submission } from './submission.ts';

/** A statement that a lesson makes about a model. A lesson's `claims.ts` exports a list of them. */
export interface Claim<Module extends AgentModule = AgentModule> {
  says: string;
  /** It holds when at least this many trials bear it out. By default, all must. */
  atLeast?: number;
  /** The lesson expects this of a more capable model than the one it was measured on. */
  expectation?: boolean;
  /** One result for each trial: did it bear the statement out? */
  trials(starter: Submission<Module>, solution: Submission<Module>): Promise<boolean[]>;
}

/** Runs trials one after another, since a local model serves one request at a time. */
export async function eachInTurn<T>(
  items: readonly T[],
  trial: (item: T) => Promise<boolean>,
): Promise<boolean[]> {
  const results: boolean[] = [];
  for (const item of items) results.push(await trial(item));
  return results;
}
