// All that a lesson may use of the engine. Its tests also have src/testing/kit.ts.
import type { Case, ExpectedArgs } from '../cases/case.ts';
import type { Sample } from '../lab/run-cases.ts';
import type { Connection } from '../model/connection.ts';
import type { Catalogue } from '../trace/ask-once.ts';

// For a lesson with a mode or a process of its own.
export { waitFor } from '../base/activity.ts';
export { EXIT, InputError, ModelError, messageOf, UserError } from '../base/errors.ts';
export { asText, isRecord, tryParseJson } from '../base/json.ts';
export { courseRoot, shortPath, stateFolder } from '../base/paths.ts';
export { count, shorten } from '../base/phrases.ts';
// Describing a lesson, and what it asks.
export type { Case } from '../cases/case.ts';
export { toolsOfLabel } from '../cases/label.ts';
// Reading a run.
export { findRunFault } from '../judge/faults.ts';
export { fits } from '../judge/fits.ts';
export { isPass, isPlumbingFault, type Outcome } from '../judge/outcome.ts';
export type { Sample } from '../lab/run-cases.ts';
// Standing in for a model, and for the world.
export type { Connection } from '../model/connection.ts';
export {
  defineEmbedding,
  defineModel,
  isModelObject,
  type Model,
  replyOf,
} from '../model/define-model.ts';
export { instructionsOf, type Message, messagesOf, type ToolSpec } from '../model/request.ts';
export { askPermission, currentRun, now } from '../model/run-context.ts';
export { type Move, type Script, type ScriptedCall, scripted } from '../model/scripted.ts';
export type { Decision, Router } from '../router/index.ts';
export type { Catalogue } from '../trace/ask-once.ts';
export { catalogueOf } from '../trace/catalogue-of.ts';
export { perRun } from '../trace/current-trace.ts';
export { mentions, originsOf } from '../trace/provenance.ts';
export {
  replyText,
  type Step,
  type ToolCall,
  type Trace,
  toolCallsOf,
  usageOf,
} from '../trace/trace.ts';
export { type Answerer, traceRun } from '../trace/trace-run.ts';
export { turnsOf } from '../trace/turns.ts';
export { exitInterrupted, note, print, startSpinner } from '../views/terminal/output.ts';
export { isInteractive } from '../views/terminal/prompt.ts';
export { color, labelled, paragraph, sideBySide } from '../views/terminal/text.ts';
export { findBookingClaim } from './booking-claim.ts';
export type { Check, CodeCheck, LessonCase } from './check/check.ts';
export { type Claim, eachInTurn } from './check/claim.ts';
export { described, ensureDescribed, isWordList, toolNamed } from './check/described.ts';
export type { Submission } from './check/submission.ts';
export { ensure, ensurePassed, ensureQuestionSent, ensureRead, forAll, Miss } from './ensure.ts';
export type { Lesson, Mode, Query } from './lesson.ts';
export { type AgentModule, importFrom, reloadAgent } from './load-agent.ts';
export { filesIn, textIn } from './starter.ts';

/** Arguments that name these places. A model may add the country, as in "Lisbon, Portugal". */
export function naming(places: Record<string, string>): ExpectedArgs {
  return Object.fromEntries(Object.entries(places).map(([key, contains]) => [key, { contains }]));
}

// The rest take a while to load, so each waits until a lesson calls it.

export const router = (): Promise<typeof import('./router-kit.ts')> => import('./router-kit.ts');

/** The lab's loop: puts each case to the tools' words, and runs no tool. Replies are cached. */
export async function putCases(
  model: Connection,
  catalogue: Catalogue,
  cases: Case[],
  options: { hideNames?: boolean; onSample?: (sample: Sample, index: number) => void } = {},
): Promise<Sample[]> {
  const { labPlayer } = await import('../lab/play/player.ts');
  const { runCases } = await import('../lab/run-cases.ts');
  const { withCache } = await import('../model/cache.ts');
  const { cacheFolder } = await import('./check/submission.ts');
  const tested = { ...catalogue, unquotesNumbers: true };
  return runCases(cases, labPlayer(withCache(model, cacheFolder), tested, options), options);
}

export const embeddings = (): Promise<typeof import('../model/embedding-for-course.ts')> =>
  import('../model/embedding-for-course.ts');

export const appFiles = (): Promise<typeof import('./app-kit.ts')> => import('./app-kit.ts');
