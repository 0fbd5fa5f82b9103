import { asText, isRecord } from '../base/json.ts';
import { FILE_LIMITS } from '../base/limits.ts';
import { didYouMean } from '../base/nearest.ts';
import { count, shorten } from '../base/phrases.ts';
import type { CallStep, Case, TaskStep } from './case.ts';
import { findMatcherProblem } from './check-matchers.ts';
import { type CaseField, type CaseRow, fieldsNamed } from './fields.ts';
import { callsOfStep, describeTools, toolsOfLabel } from './label.ts';
import { BadField, isBlank, type RowContext, readArgs, readTools } from './read-label.ts';
import { shapeOf } from './shape.ts';

export const TASK_LIMITS = {
  /** Each item of a `calls` counts as one. */
  steps: 30,
  resultCharacters: 100_000,
} as const;

const CALL_KEYS = ['tool', 'args', 'result', 'error', 'approval'];
const LONE_KEYS = ['calls', 'reply', 'user'];

type Fields = Record<string, unknown>;

function refuse(problem: string, ...path: string[]): never {
  throw new BadField('steps', problem, path);
}

/** Runs `read` on one item of a list, and says in any problem which item it was. */
function inItem<Value>(label: string, path: (string | number)[], read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof BadField)) throw error;
    throw new BadField('steps', `${label}: ${error.message}`, [...path, ...error.path]);
  }
}

function checkSize(result: unknown, field: CaseField): void {
  if (asText(result).length <= TASK_LIMITS.resultCharacters) return;
  const limit = count(TASK_LIMITS.resultCharacters, 'character');
  throw new BadField(field, `a result is over the limit of ${limit}. Keep the part that matters.`);
}

/** Under their usual names. A key that is not known is refused. */
function keysOfStep(given: unknown, known: string[]): Fields {
  if (!isRecord(given))
    refuse(`it must have keys, as in "tool: name", not: ${shorten(asText(given), 60)}`);
  const keys = Object.keys(given);
  const fields = fieldsNamed(keys);
  const entries = keys.map((key, at) => {
    const name = [fields[at], key.toLowerCase()].find((each) => known.includes(each ?? ''));
    if (name) return [name, given[key]];
    const guess = didYouMean(key, known);
    return refuse(
      `"${shorten(key, 60)}" is not known. ${guess}The keys are ${known.join(', ')}.`,
      key,
    );
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function readCallStep(given: Fields, context: RowContext): CallStep {
  const { result, error } = given;
  // YAML reads a forgotten value as null.
  const tools = readTools(given.tool ?? '', context, 'steps');
  const names = tools.map((tool) => tool?.name ?? null);
  const [first] = names;
  if (!names.some(Boolean)) refuse('a step with no call is written "reply: true".', 'tool');
  const approval = 'approval' in given ? asText(given.approval).trim().toLowerCase() : undefined;
  if (approval !== undefined && approval !== 'granted' && approval !== 'denied') {
    refuse(`approval is granted or denied, not: ${shorten(approval, 60)}`, 'approval');
  }
  if (error !== undefined && result !== undefined)
    refuse('it has a result and an error. Keep one.');
  if (error !== undefined && isBlank(error ?? '')) refuse('error needs its message.', 'error');
  checkSize(error ?? result, 'steps');
  return {
    tool: first && names.length === 1 ? first : names,
    ...readArgs(given.args, tools, context, 'steps'),
    ...(approval && { approval }),
    ...(result !== undefined && { result }),
    ...(error !== undefined && { error: asText(error) }),
  };
}

function readReply(given: unknown): TaskStep {
  if (given === true) return { reply: true };
  const reply = typeof given === 'number' ? String(given) : given;
  if (typeof reply === 'string' && reply.trim()) return { reply };
  if (!isRecord(reply)) refuse('reply is true, or a matcher such as { contains: refunded }.');
  const problem = findMatcherProblem(reply, shapeOf({ type: 'string' }));
  return problem ? refuse(problem) : { reply };
}

function readStep(given: unknown, context: RowContext): TaskStep {
  const step = keysOfStep(given, [...CALL_KEYS, ...LONE_KEYS]);
  const lone = LONE_KEYS.find((key) => key in step);
  if (!lone && Object.keys(step).length === 1 && /^none$/i.test(String(step.tool)))
    return { reply: true };
  if (!lone) return readCallStep(step, context);
  const other = Object.keys(step).find((key) => key !== lone);
  if (other) refuse(`${lone} stands alone. Begin a step of its own for ${other}.`, other);
  if (lone === 'reply') return readReply(step.reply);
  if (lone === 'user') {
    const user = typeof step.user === 'number' ? String(step.user) : step.user;
    if (typeof user !== 'string' || !user.trim()) refuse("user needs the message's text.");
    if (user.length <= FILE_LIMITS.requestLength) return { user: user.trim() };
    refuse(`the message is over the limit of ${count(FILE_LIMITS.requestLength, 'character')}.`);
  }
  if (!Array.isArray(step.calls) || step.calls.length === 0)
    refuse('calls must be a list of calls.');
  const calls = step.calls.map((call, at) =>
    inItem(`call ${at + 1}`, ['calls', at], () =>
      readCallStep(
        keysOfStep(typeof call === 'string' ? { tool: call } : call, CALL_KEYS),
        context,
      ),
    ),
  );
  return { calls };
}

/** Refuses a step that no model could get past. */
function checkPlace(steps: TaskStep[], at: number, results: Fields): void {
  const [before, step, next] = [steps[at - 1], steps[at] as TaskStep, steps[at + 1]];
  if ('user' in step && (!before || 'user' in before)) {
    refuse('the user has just spoken. Put what the model should do before this.');
  }
  if ('user' in step && !next) refuse('nothing is expected of this message. Add a step after it.');
  if (before && 'reply' in before && !('user' in step)) {
    refuse("a reply ends the model's turn, so only a user step can follow it.");
  }
  for (const { tool, result, error, approval } of next ? callsOfStep(step) : []) {
    if (result !== undefined || error !== undefined || approval === 'denied') continue;
    if ([tool].flat().every((name) => name === null || Object.hasOwn(results, name))) continue;
    refuse(
      `${describeTools(tool)} has no result, and the next step needs one. Add result or error.`,
    );
  }
}

function readSteps(given: unknown, context: RowContext, results: Fields): TaskStep[] {
  if (!Array.isArray(given) || given.length === 0)
    refuse('steps must be a list, with a step or more.');
  const size = given.reduce((sum, step) => sum + [step?.calls].flat().length, 0);
  if (size > TASK_LIMITS.steps)
    refuse(`there are more steps than the limit of ${TASK_LIMITS.steps}.`);
  const steps = given.map((step, at) =>
    inItem(`step ${at + 1}`, [at], () => readStep(step, context)),
  );
  for (const at of steps.keys())
    inItem(`step ${at + 1}`, [at], () => checkPlace(steps, at, results));
  return steps;
}

function namesOf(given: unknown, context: RowContext, field: CaseField): string[] {
  const tools = readTools(given, context, field);
  return tools.flatMap((tool) => tool?.name ?? []);
}

/** A row's `never` and `results`, added to those of its file. */
export function readStanding(row: CaseRow, context: RowContext): Pick<Case, 'never' | 'results'> {
  const listed = [context.valueOf(row.never, 'never') ?? []]
    .flat()
    .flatMap((item) =>
      typeof item === 'string' && !/^\s*\[/.test(item) ? item.split(/[,;]|\sand\s/) : item,
    );
  const own = listed.flatMap((item) => namesOf(item, context, 'never'));
  const never = [...new Set([...(context.shared?.never ?? []), ...own])];

  const given = context.valueOf(row.results, 'results') ?? {};
  if (!isRecord(given))
    throw new BadField('results', "results must give each lookup's result by its tool's name.");
  const lookups = Object.entries(given).flatMap(([tool, result]) => {
    checkSize(result, 'results');
    return namesOf(tool, context, 'results').map((name) => [name, result]);
  });
  // A case may forbid a lookup that its file allows the others.
  const shared = Object.entries(context.shared?.results ?? {});
  const results = Object.fromEntries([
    ...shared.filter(([tool]) => !never.includes(tool)),
    ...lookups,
  ]);
  return {
    ...(never.length > 0 && { never }),
    ...(Object.keys(results).length > 0 && { results }),
  };
}

export function readTask(
  row: CaseRow,
  context: RowContext,
  { results = {} }: Pick<Case, 'results'>,
): Pick<Case, 'steps'> {
  const beside = (['tool', 'args', 'calls', 'ask'] as const).find(
    (key) => !isBlank(row[key] ?? ''),
  );
  if (beside) refuse(`steps takes the place of ${beside}. Keep one or the other.`);
  return { steps: readSteps(context.valueOf(row.steps, 'steps'), context, results) };
}

export function checkNever(each: Case): void {
  const expected = [...toolsOfLabel(each), ...Object.keys(each.results ?? {})];
  const clash = each.never?.find((tool) => expected.includes(tool));
  if (clash)
    throw new BadField('never', `${clash} is under never, and is also expected. Keep one.`);
}
