import { splitWords, stemsOf } from '../text/words.ts';
import type { Value } from '../types.ts';
import type { Kind } from './parameter-kind.ts';
import type { Schema } from './resolve-schema.ts';

/** A value that the schema spells out: a member of an enum, or an example in a description. */
export interface KnownValue {
  value: Value;
  stems: string[];
}

const TAKES_EXAMPLES: Kind[] = ['string', 'name', 'place', 'id'];
/** "1 for cleaning, 2 for ironing". */
const LEGEND =
  /\b(\d{1,6})'? ?(?:for|represents|means|=|:) (?:an? |the )?(\p{L}[\p{L} ]{0,40}?)(?=[,.;]| and | or |$)/gu;
const QUOTED = /(?<![\p{L}\d])['"`]([^'"`]{1,40})['"`]/gu;
const LISTED =
  /(?:\be\.g\.?|\bsuch as|\blike|\bfor example|\beither|\bcan be|\bone of)[,:]? ([^.;()'"]{1,200})/gi;

export function readKnownValues(
  kind: Kind,
  schema: Schema,
  description: string,
  nameStems: string[],
): KnownValue[] {
  const members = (schema.enum ?? []).map((value) => known(value, String(value)));
  // An example that only repeats the name is a label, as in "the title is".
  const examples = (TAKES_EXAMPLES.includes(kind) ? examplesIn(description) : []).filter(
    ({ stems }) => !stems.every((stem) => nameStems.includes(stem)),
  );
  const all = [...legendIn(description, schema), ...members, ...shortForms(members), ...examples];
  return all.filter(({ stems }) => stems.length > 0);
}

function known(value: Value, label: string): KnownValue {
  return { value, stems: splitWords(label).map((word) => word.stem) };
}

function legendIn(description: string, schema: Schema): KnownValue[] {
  if (schema.type !== 'integer') return [];
  return [...description.matchAll(LEGEND)]
    .filter(([, code]) => schema.enum?.includes(Number(code)) ?? true)
    .map(([, code, label = '']) => known(Number(code), label));
}

/** Among `sick_leave` and `annual_leave`, "sick" is enough. */
function shortForms(members: KnownValue[]): KnownValue[] {
  const endings = new Map<string | undefined, number>();
  for (const { stems } of members) endings.set(stems.at(-1), (endings.get(stems.at(-1)) ?? 0) + 1);
  return members
    .filter(({ stems }) => stems.length > 1 && (endings.get(stems.at(-1)) ?? 0) > 1)
    .map(({ value, stems }) => ({ value, stems: stems.slice(0, -1) }));
}

function examplesIn(description: string): KnownValue[] {
  const quoted = Array.from(description.matchAll(QUOTED), (match) => match[1] ?? '');
  const listed = [...description.matchAll(LISTED)].flatMap((match) =>
    (match[1] ?? '').split(/,| or | and /),
  );
  return [...quoted, ...listed]
    .map((example) => example.trim())
    .filter((example) => stemsOf(example).length > 0)
    .map((example) => known(example, example));
}
