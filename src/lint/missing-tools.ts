import { isChangingVerb } from '../router/text/verbs.ts';
import { splitWords } from '../router/text/words.ts';
import type { LabTool } from '../tools/lab-tool.ts';
import { isLookupVerb, proseOf } from '../tools/prose.ts';
import type { Finding } from './finding.ts';
import { nameWords, parametersOf } from './parameters.ts';

const POINTER =
  /\b(?<lead>us(?:e|ing)|call(?:ing)?|see|try|prefer|run|via|from|(?:returned|given|provided) by|(?:it|result|id) to) (?:the )?(?<quote>['"`*]{0,2})(?<name>[A-Za-z][\w-]*\w)(?:\(\))?\k<quote>(?![\w=/(-]|[.:]\w)(?: (?<next>\w+))?/gi;
/** The ways to join words into a name. */
const STYLES = [/[a-z\d]_[a-z]/, /^[a-z]+[A-Z][a-z]/];
/** After a name, these say that it is something other than a tool. */
const OTHER_THINGS =
  /^(param|arg|field|option|propert|flag|method|mode|value|key|action|operation|header|column|filter|setting|scope|permission|command|api|endpoint|object|array|event|hook|function|helper|from$)/i;

/** What a name acts on: all but its first word. Beside `refill_drug`, `prescribe_drug` is a tool too. */
function objectOf(name: string): string {
  return splitWords(name)
    .slice(1)
    .map(({ stem }) => stem)
    .join(' ');
}

/** A name in another style than the tools' own is more likely one in some programming language. */
function isPointedTo(
  found: Record<string, string>,
  styles: RegExp[],
  objects: Set<string>,
): boolean {
  const { lead = '', quote, name = '', next = '' } = found;
  const isJoined = STYLES.some((style) => style.test(name));
  const words = splitWords(name);
  const hasVerb = words.some((word) => isLookupVerb(word) || isChangingVerb(word));
  if (next === 'tool')
    return isJoined || Boolean(quote) || (words.length > 1 && /^see/i.test(lead));
  if (OTHER_THINGS.test(next) || !styles.some((style) => style.test(name))) return false;
  if (/^call/i.test(lead) || next === 'instead') return true;
  if (/^(see|use|try|prefer)$/i.test(lead) && objects.has(objectOf(name))) return true;
  const [first] = words;
  const opensWithVerb = first && (isLookupVerb(first) || isChangingVerb(first));
  return Boolean(opensWithVerb) || (hasVerb && /^use$/i.test(lead));
}

/** Whatever a schema names: a description may well point to a parameter or to an enum's value. */
function namesInSchemas(tools: LabTool[]): Set<string> {
  const names = new Set<string>();
  for (const { inputSchema } of tools) {
    JSON.stringify(inputSchema, (key, value) => {
      names.add(key);
      if (typeof value === 'string' && key !== 'description') names.add(value);
      return value;
    });
  }
  return names;
}

/** `known` holds the names of tools that exist but could not be read. */
export function lintMissingTools(tools: LabTool[], known: string[]): Finding[] {
  const names = [...tools.map(({ name }) => name), ...known];
  // A client may put its server's name before each tool's, and a model sees through that.
  const endings = names.flatMap((name) =>
    [...name.matchAll(/^|[_.:/-]/g)].slice(0, 8).map((at) => name.slice(at.index + at[0].length)),
  );
  const present = new Set([...endings, ...namesInSchemas(tools)]);
  const byWords = new Map(names.map((name) => [nameWords(name), name]));
  const used = STYLES.filter((style) => names.some((name) => style.test(name)));
  const styles = used.length > 0 ? used : STYLES;
  const objects = new Set(names.map(objectOf).filter(Boolean));
  const isPointer = (found: Record<string, string>): boolean =>
    isPointedTo(found, byWords.has(nameWords(found.name ?? '')) ? STYLES : styles, objects);
  return tools.flatMap((tool) => {
    const texts = [tool.description, ...parametersOf(tool).map(({ description }) => description)];
    const missing = texts
      .flatMap((text) => [...proseOf(text).matchAll(POINTER)])
      .flatMap(({ groups = {} }) => (isPointer(groups) && groups.name) || [])
      .filter((name) => !present.has(name));
    return [...new Set(missing)].map((other): Finding => {
      const meant = byWords.get(nameWords(other));
      return {
        rule: 'missing-tool',
        level: 'warning',
        tool: tool.name,
        other,
        reason: `It points to ${other}, and no tool has that name. A model may try to call it.`,
        mend: meant
          ? `Write ${meant}.`
          : 'Name a tool that is offered. If it comes from another source, lint the two together.',
      };
    });
  });
}
