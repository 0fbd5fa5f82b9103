import { shorten } from '../../base/phrases.ts';
import type { LabTool } from '../tools/lab-tool.ts';
import type { Finding } from './finding.ts';
import type { SchemaParameter } from './parameters.ts';

const LONGEST_READ = 1000;
const QUOTED = String.raw`["'\x60][\w -]{1,30}["'\x60]`;
const BETWEEN = '(?:,? or |, | ?[|/] ?)';
const listOf = (member: string): string => `${member}(?:${BETWEEN}${member})+`;

const QUOTED_LIST = new RegExp(listOf(QUOTED));
const WORD_LIST = listOf(String.raw`[\w-]+`);
const BARE_LIST = new RegExp(`(?:^|[:(] ?|, )(${WORD_LIST})(?:[.)]|$)`);
const ANNOUNCED_LIST = new RegExp(
  String.raw`\b(?:one of|either|must be|(?:values|options|choices)(?: are|:)):? \[?(${WORD_LIST})(?:[.)\]]|$)`,
  'i',
);
const GIVES_EXAMPLES =
  /\b(e\.?g|examples?|such as|like|etc|for instance|includ\w+|separated)\b|…|\.\.\./i;
/** Names of things that nearly always come from a short list. */
const ALWAYS_A_CHOICE = /\b(status|priority|severity|units?|direction|sort order|cabin)$/;
const OFTEN_A_CHOICE =
  /\b(type|kind|mode|format|category|class|level|order|sort|state|size|period|role)$/;

function listedMembers({ name, description }: SchemaParameter): string | undefined {
  const text = description.slice(0, LONGEST_READ);
  if (GIVES_EXAMPLES.test(text)) return undefined;
  // "If it is a checkbox, true or false" closes the set for one case only.
  if (/^if\b|\. if\b.*(?:should|must) be/i.test(text)) return undefined;
  // "Branch, tag or commit" lists kinds of value, so a bare list needs the name to bear it out.
  const isChoice = ALWAYS_A_CHOICE.test(name) || OFTEN_A_CHOICE.test(name);
  return (
    QUOTED_LIST.exec(text)?.[0] ??
    ANNOUNCED_LIST.exec(text)?.[1] ??
    (isChoice ? BARE_LIST.exec(text)?.[1] : undefined)
  );
}

export function lintEnum(tool: LabTool, parameter: SchemaParameter): Finding[] {
  const { path, name, description, types, schema } = parameter;
  if (!types.includes('string') || schema.enum || 'const' in schema || schema.oneOf) return [];
  const members = listedMembers(parameter);
  if (!members && (description || !ALWAYS_A_CHOICE.test(name))) return [];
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
