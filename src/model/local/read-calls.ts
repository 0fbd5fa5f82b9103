// A model calls a tool by writing text: a tag, then JSON with a name and arguments.
import { isRecord, tryParseJson } from '../../base/json.ts';

export interface WrittenCall {
  name: string;
  input: unknown;
}

/** What marks the start of a call: the model's tag, or the JSON itself if it has no tag. */
export function callMark(opening: string): string {
  return opening.replace(/\[?\s*\{[^{]*$/, '').trim() || '{"name"';
}

/** The outermost {…} in a text, each with where it ends. */
function* objectsIn(text: string): Generator<{ json: string; end: number }> {
  let depth = 0;
  let start = 0;
  for (const { 0: piece, index } of text.matchAll(/"(?:[^"\\]|\\.)*"?|[{}]/gs)) {
    if (piece === '{' && depth++ === 0) start = index;
    if (piece === '}' && depth > 0 && --depth === 0) {
      yield { json: text.slice(start, index + 1), end: index + 1 };
    }
  }
}

function callIn(json: string): WrittenCall | undefined {
  const value = tryParseJson(json);
  if (!isRecord(value) || typeof value.name !== 'string') return undefined;
  const input = value.arguments ?? value.parameters ?? {};
  // Granite sometimes puts the whole of its arguments in quotes.
  return {
    name: value.name,
    input: typeof input === 'string' ? (tryParseJson(input) ?? input) : input,
  };
}

/** Splits a reply into its words and its calls. From a call that cannot be read, all is words. */
export function readCalls(reply: string, opening: string): { text: string; calls: WrittenCall[] } {
  const mark = callMark(opening);
  const start = reply.indexOf(mark);
  if (start < 0) return { text: reply, calls: [] };
  const written = reply.slice(start);
  const calls: WrittenCall[] = [];
  let read = 0;
  for (const { json, end } of objectsIn(written)) {
    const call = callIn(json);
    if (!call) break;
    calls.push(call);
    read = end;
  }
  const broken = written.indexOf(mark, read);
  return { text: reply.slice(0, start) + (broken < 0 ? '' : written.slice(broken)), calls };
}
