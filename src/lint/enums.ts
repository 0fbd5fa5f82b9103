import { shorten } from '../base/phrases.ts';
import type { LabTool } from '../tools/lab-tool.ts';
import type { Finding } from './finding.ts';
import type { SchemaParameter } from './parameters.ts';

const LONGEST_READ = 1000;
const QUOTED = String.raw`["'\x60][\w -]{1,30}["'\x60]`;
const BETWEEN = '(?:,? or |, | ?[|/] ?)';
const listOf = (member: string): string => `${member}(?:${BETWEEN}${member})+`;

const ANNOUNCES = String.raw`\b(?:one of|either|(?:must|can) be|set to|(?:values|options|choices)(?: are|:)):?\s+\[?`;
/** A list ends its phrase. "'main' or 'dev' or any branch" goes on, and so leaves the set open. */
const ENDS = String.raw`(?=[.)\]\n]|$| \(default|[,;] default)`;
const WORD_LIST = listOf(String.raw`[\w-]+`);
const WORD_OR_TITLE = String.raw`(?:[A-Z][a-z]+(?: [A-Z][a-z]+){1,2}|[\w-]+)`;
const QUOTED_LIST = new RegExp(
  `(?:^|[:(-] ?|, |${ANNOUNCES})(?<!["'\x60], )(${listOf(QUOTED)})${ENDS}`,
  'i',
);
const ANNOUNCED_LIST = new RegExp(`${ANNOUNCES}(${WORD_LIST})${ENDS}`, 'i');
const BARE_LIST = new RegExp(`(?:^|[:(] ?|, )(${listOf(WORD_OR_TITLE)})${ENDS}`);
const BULLET = new RegExp(String.raw`^\s*[-*] (${QUOTED})`, 'gm');
const LEAVES_IT_OPEN =
  /\b(e\.?g|ex|examples?|such as|like|etc|for instance|includ\w+|separated|common|typically|usually|custom)\b|…|\.\.\./i;
/** Names of things that nearly always come from a short list. */
const ALWAYS_A_CHOICE = /\b(status|priority|severity|units?|direction|sort order|cabin)$/;
const OFTEN_A_CHOICE =
  /\b(type|kind|mode|format|category|class|level|order|sort|state|size|period|role)$/;
/** These take any value, even where a few have a special meaning. */
const NEVER_A_CHOICE = /\b(ids?|username|path|url|query|(mime|content|media) type)$/;
/** Kinds of value, as in "a name or URL", and no values themselves. */
const KINDS_OF_VALUE = /^(id|name|url|path|slug|number|string|sha|uuid)$/i;

function listedMembers({ name, description }: SchemaParameter): string | undefined {
  const text = description.slice(0, LONGEST_READ);
  if (LEAVES_IT_OPEN.test(text) || NEVER_A_CHOICE.test(name)) return undefined;
  // "If it is a checkbox, true or false" closes the set for one case only.
  if (/^if\b|\. if\b.*(?:should|must) be/i.test(text)) return undefined;
  const bullets = [...text.matchAll(BULLET)].map(([, member]) => member);
  if (bullets.length > 1 && new RegExp(ANNOUNCES, 'i').test(text)) return bullets.join(', ');
  // "Branch, tag or commit" lists kinds of value, so a bare list needs the name to bear it out.
  const isChoice = ALWAYS_A_CHOICE.test(name) || OFTEN_A_CHOICE.test(name);
  // In "a number, 'none' or 'any'", the list began before its quoted words.
  const [whole = '', inQuotes] = QUOTED_LIST.exec(text) ?? [];
  const quoted = whole.startsWith(',') && !isChoice ? undefined : inQuotes;
  const bare = ANNOUNCED_LIST.exec(text)?.[1] ?? (isChoice ? BARE_LIST.exec(text)?.[1] : undefined);
  const namesKinds = bare
    ?.split(new RegExp(BETWEEN))
    .some((word) => name.endsWith(word.toLowerCase()) || KINDS_OF_VALUE.test(word));
  return quoted ?? (namesKinds ? undefined : bare);
}

/** In "needed for 'sign' or 'answer'", the quoted words belong to the parameter beside it. */
function belongsToSibling(members: string, { siblings }: SchemaParameter): boolean {
  const theirs = Object.entries(siblings).flatMap(([key, sibling]) =>
    [key, Object(sibling).enum ?? []].flat(),
  );
  return members.split(new RegExp(BETWEEN)).every((word) => theirs.includes(word.slice(1, -1)));
}

export function lintEnum(tool: LabTool, parameter: SchemaParameter): Finding[] {
  const { path, name, description, types, schema } = parameter;
  const isClosed = ['enum', 'const', 'oneOf', 'anyOf', 'pattern'].some((key) => schema[key]);
  if (!types.includes('string') || isClosed) return [];
  const members = listedMembers(parameter);
  if (members ? belongsToSibling(members, parameter) : description || !ALWAYS_A_CHOICE.test(name))
    return [];
  const evidence = members
    ? `lists its values (${shorten(members, 80)})`
    : 'sounds like a fixed list';
  return [
    {
      rule: 'no-enum',
      level: 'warning',
      tool: tool.name,
      parameter: path,
      reason: `${path} ${evidence}, but its schema takes any text, so a model may invent a value.`,
      mend: 'Make it an enum: z.enum([…]) in zod, "enum": […] in JSON Schema.',
    },
  ];
}
