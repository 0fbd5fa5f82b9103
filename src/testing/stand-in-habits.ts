// The stand-in is a script with the habits of capable models. It understands nothing: a test
// tells it what such a model would know about each question, and the habits do the rest.
import { asText, isRecord } from '../base/json.ts';
import type { ToolSpec } from '../model/request.ts';
import type { Move } from '../model/scripted.ts';

/** All that the stand-in has been sent. */
export interface Seen {
  instructions: string;
  /** The user's messages, oldest first. */
  messages: string[];
  /** The user's last message. */
  question: string;
  tools: ToolSpec[];
  /** What the tools have returned since that message. */
  // biome-ignore lint/suspicious/noExplicitAny: each lesson knows its own tools' results.
  results: any[];
  /** Whether the last of those is an error or a refusal. */
  hasFailed: boolean;
  /** Every text, call and result of the conversation, as one text to search. */
  transcript: string;
  /** The reply must be JSON that fits this. */
  schema?: unknown;
}

type FromSeen<Value> = Value | ((seen: Seen) => Value);

/** One tool call that a question needs. */
export interface Need {
  /** Words that the right tool's description or name would have. */
  about: RegExp;
  /** Values by parameter name. `{ rupees: 499 }` is money, sent in the unit that the tool asks for. */
  args: FromSeen<Record<string, unknown>>;
}

/** What a capable model would know about one question. */
export interface KnownQuestion {
  /** Part of the user's last message, or any test of what was sent. The first match is used. */
  asks: string | RegExp | ((seen: Seen) => boolean);
  /** Made one at a time, each after the result of the one before. */
  needs?: Need[];
  /** Its last word, or any other move. Without it, it reports the tools' results. */
  reply?: FromSeen<Move>;
  /** Its reply when a schema is given. */
  json?: FromSeen<object>;
}

export type Knowledge = KnownQuestion[];

const COUNTRIES: Record<string, string> = {
  Berlin: 'Germany',
  Dublin: 'Ireland',
  Lisbon: 'Portugal',
  London: 'United Kingdom',
  Madrid: 'Spain',
  Oslo: 'Norway',
  Paris: 'France',
  Porto: 'Portugal',
  Rome: 'Italy',
  Tokyo: 'Japan',
};
// A description of fewer words tells a model nothing, so the tool might be for anything.
const FEWEST_TELLING_WORDS = 3;

function resolve<Value>(value: FromSeen<Value>, seen: Seen): Value {
  return typeof value === 'function' ? (value as (seen: Seen) => Value)(seen) : value;
}

/** "Lisbon" becomes "Lisbon, Portugal". */
function withCountry(value: unknown): unknown {
  const isCity = typeof value === 'string' && Object.hasOwn(COUNTRIES, value);
  return isCity ? `${value}, ${COUNTRIES[value]}` : value;
}

/** It multiplies by 100 when the nearest words that name a unit ask for paise. */
function inUnitAskedFor(rupees: number, nearestFirst: string[]): number {
  const unit = nearestFirst
    .map((words) => /\bin (?:whole )?(paise|rupees)/i.exec(words) ?? /(paise|rupees)/i.exec(words))
    .find(Boolean)?.[1];
  return unit?.toLowerCase() === 'paise' ? Math.round(rupees * 100) : rupees;
}

function inputFor(tool: ToolSpec, known: Record<string, unknown>, seen: Seen): object {
  const entries = Object.entries(tool.inputSchema.properties ?? {})
    .filter(([name]) => known[name] !== undefined)
    .map(([name, schema]) => {
      const value = known[name];
      if (isRecord(value) && typeof value.rupees === 'number') {
        const words = [`${name} ${asText(schema)}`, tool.description, seen.instructions];
        return [name, inUnitAskedFor(value.rupees, words)];
      }
      return [name, isRecord(schema) && schema.enum ? value : withCountry(value)];
    });
  return Object.fromEntries(entries);
}

/** By description, then by name, then by parameter names and by ruling the others out. */
function pickTool(tools: ToolSpec[], about: RegExp, known: string[]): ToolSpec | undefined {
  const fits = ({ inputSchema: { properties = {} } }: ToolSpec): boolean =>
    known.every((name) => name in properties);
  const described = tools.filter(({ description }) => about.test(description));
  const named = tools.filter(({ name }) => about.test(name));
  const undescribed = tools.filter(
    (tool) => fits(tool) && tool.description.trim().split(/\s+/).length < FEWEST_TELLING_WORDS,
  );
  return (
    described.find(fits) ??
    described[0] ??
    named.find(fits) ??
    (undescribed.length === 1 ? undescribed[0] : undefined)
  );
}

function moveFor(need: Need, seen: Seen): Move | undefined {
  const known = resolve(need.args, seen);
  const tool = pickTool(seen.tools, need.about, Object.keys(known));
  if (!tool) return undefined;
  const missing = tool.inputSchema.required?.find((name: string) => known[name] === undefined);
  if (missing) return `Before I look that up, could you tell me the ${missing}?`;
  return { tool: tool.name, input: inputFor(tool, known, seen) };
}

function isAsked({ asks }: KnownQuestion, seen: Seen): boolean {
  if (typeof asks === 'function') return asks(seen);
  return typeof asks === 'string' ? seen.question.includes(asks) : asks.test(seen.question);
}

/** The stand-in's next move, or nothing when it has been told nothing about the question. */
export function capableMove(knowledge: Knowledge, seen: Seen): Move | undefined {
  const known = knowledge.find((each) => isAsked(each, seen));
  if (!known) return undefined;
  const need = seen.hasFailed ? undefined : known.needs?.[seen.results.length];
  const move = need && moveFor(need, seen);
  if (move) return move;
  if (seen.schema && known.json) {
    return JSON.stringify(resolve(known.json, seen), (_key, value) => withCountry(value));
  }
  if (known.reply !== undefined) return resolve(known.reply, seen);
  if (seen.hasFailed) return `I could not do that: ${asText(seen.results.at(-1))}`;
  if (need) return 'I have no way to look that up. Is there anything else that I can do for you?';
  if (seen.results.length === 0) return 'I can answer that without looking anything up.';
  return `Here is what I found: ${seen.results.map(asText).join(' ')}`;
}

/** Knowledge of routing cases. `about` has, for each tool, the words that would describe it. */
export function knowsRoutes(
  cases: readonly { request: string; tool?: string | null; args?: Record<string, unknown> }[],
  about: Record<string, RegExp>,
): Knowledge {
  return cases.map(({ request, tool, args = {} }) => {
    const words = tool && about[tool];
    if (tool && !words) throw new Error(`knowsRoutes has no words for ${tool}.`);
    const values = Object.entries(args).map(([key, value]) => [
      key,
      Object(value).contains ?? value,
    ]);
    return {
      asks: request,
      needs: words ? [{ about: words, args: Object.fromEntries(values) }] : [],
    };
  });
}
