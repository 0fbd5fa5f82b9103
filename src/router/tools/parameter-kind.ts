import { wordSet } from '../text/word-set.ts';
import { splitWords } from '../text/words.ts';
import type { Schema } from './resolve-schema.ts';

/** What sort of value a parameter takes. `string` is a string that gives no hint. */
export type Kind =
  | 'choice'
  | 'boolean'
  | 'number'
  | 'year'
  | 'date'
  | 'month'
  | 'time'
  | 'email'
  | 'url'
  | 'id'
  | 'place'
  | 'name'
  | 'query'
  | 'text'
  | 'string'
  | 'structure';

/** Which end of a journey or a range a parameter stands for. */
export type Side = 'start' | 'end';

const KIND_BY_FORMAT = new Map<string | undefined, Kind>([
  ['date', 'date'],
  ['date-time', 'date'],
  ['time', 'time'],
  ['email', 'email'],
  ['uri', 'url'],
  ['url', 'url'],
  ['uuid', 'id'],
  ['ipv4', 'id'],
  ['hostname', 'id'],
]);

const KIND_BY_WORD: [Kind, ReadonlySet<string>][] = [
  ['email', wordSet('email')],
  ['url', wordSet('url uri link endpoint website')],
  ['date', wordSet('date day deadline birthday datetime')],
  ['month', wordSet('month')],
  ['year', wordSet('year')],
  ['time', wordSet('time')],
  [
    'id',
    wordSet('id identifier uuid number code sku reference ref version ip path filename file phone'),
  ],
  [
    'place',
    wordSet(`city location place country town region destination origin airport address area
    county district province station venue where`),
  ],
  ['query', wordSet('query question prompt q keyword search')],
  [
    'text',
    wordSet('text message body content note comment reason description sentence subject topic'),
  ],
  ['name', wordSet('name title person recipient receiver author artist company team player user')],
];

const START_WORDS = wordSet(`from start begin origin source departure initial min minimum lower in
  since after pickup base old src`);
const END_WORDS = wordSet(`to end destination target arrival final max maximum upper out until
  before return dropoff new dest`);

export function kindOf(name: string, schema: Schema): Kind {
  const { type, format, pattern = '', description = '' } = schema;
  if (schema.enum?.length) return 'choice';
  if (type === 'boolean') return 'boolean';
  if (type === 'object' || type === 'array' || schema.properties) return 'structure';
  const named = kindNamed(name);
  if (type === 'number' || type === 'integer') {
    return named === 'year' || (named === 'month' && !/months/i.test(name)) ? named : 'number';
  }
  const formatted = KIND_BY_FORMAT.get(format);
  if (formatted) return formatted;
  if (/yyyy.mm.dd|(?:dd.mm|mm.dd).yyyy/i.test(description)) return 'date';
  if (/^\^?\\d\{4\}-\\d\{2\}-/.test(pattern)) return 'date';
  if (/yyyy-mm/i.test(description)) return 'month';
  if (/hh:mm/i.test(description)) return 'time';
  if (named && named !== 'name') return named;
  // A description opens by saying what the value is: "The city to fly to".
  const opening = splitWords(description.slice(0, 80)).filter((word) => word.meaningful);
  const described = opening
    .slice(0, 2)
    .map((word) => kindNamed(word.plain))
    .filter((kind) => kind !== 'time' && kind !== 'text');
  return (
    described.find((kind) => kind && kind !== 'name' && kind !== 'id') ??
    named ??
    described.find(Boolean) ??
    'string'
  );
}

/** The last word of a name decides ("email_body" is text), but "city_name" is still a place. */
function kindNamed(name: string): Kind | undefined {
  const kinds = splitWords(name).flatMap(({ plain }) => {
    const singular =
      plain === 'years' || plain === 'days'
        ? plain
        : plain.replace(/ies$/, 'y').replace(/(?<!s)s$/, '');
    return KIND_BY_WORD.find(([, words]) => words.has(singular))?.[0] ?? [];
  });
  if (/zone|frame|period/i.test(name)) return undefined;
  if (kinds.includes('email') && kinds.at(-1) === 'place') return 'email';
  if (kinds.at(-1) === 'place' && kinds.includes('id')) return 'id';
  if (kinds.at(-1) === 'name' && kinds.at(-2) === 'place') return 'place';
  return kinds.at(-1);
}

export function sideOf(name: string): Side | undefined {
  const words = splitWords(name).map((word) => word.plain);
  // In "weight_in_kg" and "days_to_expiry" the small word in the middle is only grammar.
  const telling = words.filter(
    (word, at) =>
      word.length > 2 || at === 0 || at === words.length - 1 || words[at - 1] === 'check',
  );
  if (telling.some((word) => END_WORDS.has(word))) return 'end';
  return telling.some((word) => START_WORDS.has(word)) ? 'start' : undefined;
}
