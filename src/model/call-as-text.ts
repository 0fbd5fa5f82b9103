import { tryParseJson } from '../base/json.ts';

// The tokens with which chat templates open a call. A server that knows them never shows them.
const OPENING_TOKEN =
  /<[|｜/]?(?:\w+:)?(?:start_)?(?:tool|function)[_▁ -]?(?:calls?|use|code|request)(?![a-z])|<\|(?:python_(?:tag|start)|action_start|START_ACTION)\||<(?:\w+:)?(?:function[= ]|invoke )|\[TOOL_(?:CALLS?|REQUEST)\]|\bto=functions\.|^functools\[|^```tool_(?:code|call)/im;
const NAME_KEY = '(?:name|tool|function|action|recipient)(?:_?(?:name|call))?';
const ARGUMENTS_KEY =
  /["']?\b(?:arguments|parameters|params|args|(?:tool_|action_)?input)["']?\s*:/i;
// What may stand before a call in its line: nothing, a bullet, a sentence, a lead-in or a wrapper.
const BEFORE_A_CALL =
  /(?:^|[.!?:…>\]]|\b(?:calling|call|using|running|invoking)\b)[\s`*[(-]*(?:\w+ = |await |print\()?(?:\w+\.|@|>>>)?$/i;
const ONLY_AN_EXAMPLE =
  /\b(?:examples?|e\.g|for instance|such as|looks? like|would|syntax|format|signature|schema)\b[^.!?]*$/i;
// Prose that mentions a call goes on after it, and a call ends its line or is followed by another.
const AFTER_A_CALL = /^[ \t`*)\];.,]*(?:$|\n|<|[{[]|[\w.-]+[({])/;
const LONGEST_TEXT = 20_000;

/** The index just past the bracket that closes the one at `start`, or the text's end. */
function endOfBrackets(text: string, start: number): number {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(/"(?:[^"\\]|\\.)*"|[()[\]{}]/g)) {
    if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token) && --depth === 0) return start + index + 1;
  }
  return text.length;
}

function standsAlone(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - 200), start);
  const line = before.slice(before.lastIndexOf('\n') + 1);
  return (
    BEFORE_A_CALL.test(line) && !ONLY_AN_EXAMPLE.test(before) && AFTER_A_CALL.test(text.slice(end))
  );
}

/** As in name(city="Rome"), name {"city": "Rome"} and call:name{city:Rome}. */
function hasNamedCall(text: string, names: Set<string>): boolean {
  const found = text.matchAll(/(?<![\w-])([\w-]+)(?:\(|(?:\[ARGS\]|:|`)?\s*(?:```\w*\s*)?\{)/g);
  return [...found].some(({ 0: opening, 1: name = '', index }) => {
    return (
      names.has(name) && standsAlone(text, index, endOfBrackets(text, index + opening.length - 1))
    );
  });
}

/** An object that names one of the tools, or a whole reply in the shape of a call. */
function hasJsonCall(text: string, names: Set<string>): boolean {
  for (let start = text.indexOf('{'); start >= 0; ) {
    const end = endOfBrackets(text, start);
    const json = text.slice(start, end);
    const values = json.matchAll(
      new RegExp(`\\b${NAME_KEY}["']?\\s*:\\s*["']?(?:\\w+\\.)?([\\w-]+)`, 'gi'),
    );
    const named = [...values].map(([, name = '']) => name);
    const [onlyKey = '', second] = Object.keys(Object(tryParseJson(json)));
    const isWhole =
      /^[\s`[]*(json)?[\s[]*$/.test(text.slice(0, start)) && /^[\s`\]]*$/.test(text.slice(end));
    const isCall =
      named.some((name) => names.has(name)) ||
      (names.has(onlyKey) && !second) ||
      (isWhole && named.length > 0 && ARGUMENTS_KEY.test(json));
    const isDefinition =
      /["']description["']\s*:/.test(json) && !/["']arguments["']\s*:/.test(json);
    if (isCall && !isDefinition && standsAlone(text, start, end)) return true;
    start = text.indexOf('{', end);
  }
  return false;
}

/** As in "Action: name" above "Action Input:", the same in YAML, and a tag of the tool's name. */
function hasLabelledCall(text: string, names: Set<string>): boolean {
  const labelled = `^[ *-]*${NAME_KEY}\\**: *\\**["\`]?([\\w-]+)["\`]? *\\n[\\s*]*(?:action input|arguments|parameters|args|input)\\**:`;
  const found = text.matchAll(new RegExp(`${labelled}|^ *<([\\w-]+)[ >/]`, 'gim'));
  return [...found].some(([, name, tag]) => names.has(name ?? tag ?? ''));
}

/** Whether a reply's text is a tool call that the server did not recognise as one. */
export function writesCallAsText(whole: string, toolNames: string[]): boolean {
  if (toolNames.length === 0) return false;
  // A token inside a code span is being talked about.
  if (OPENING_TOKEN.test(whole.replace(/(?<=\w )`[^`\n]+`/g, ''))) return true;
  if (!/[({<:]/.test(whole)) return false;
  const text = whole.slice(0, LONGEST_TEXT);
  // A name with dots is known by its last part, as it is after a prefix such as "functions.".
  const names = new Set(toolNames.map((name) => name.slice(name.lastIndexOf('.') + 1)));
  return hasNamedCall(text, names) || hasJsonCall(text, names) || hasLabelledCall(text, names);
}
