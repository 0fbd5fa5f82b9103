import { wordSet } from '../text/word-set.ts';
import { splitWords } from '../text/words.ts';
import type { Schema } from './resolve-schema.ts';

/** What sort of value a parameter takes. `string` is a string that gives no hint. */
export type Kind = Shape | 'id' | 'place' | 'name' | 'query' | 'text' | 'string' | 'structure';
type Shape = 'choice' | 'boolean' | 'number' | 'year' | 'date' | 'month' | 'time' | 'email' | 'url';

/** Which end of a journey or a range a parameter stands for. */
export type Side = 'start' | 'end';

const KIND_BY_FORMAT: [Kind, RegExp][] = [
  ['date', /^date(?:-time)?$/],
  ['time', /^time$/],
  ['email', /^email$/],
  ['url', /^ur[il]$/],
  ['id', /^(?:uuid|ipv4|hostname)$/],
];

const KIND_BY_WORD = Object.entries({
  email: 'email',
  url: 'url uri link endpoint website',
  date: 'date day deadline birthday datetime',
  month: 'month',
  year: 'year',
  time: 'time',
  id: 'id identifier uuid number code sku reference ref version ip path filename file phone',
  place: `city location place country town region destination origin airport address area county
    district province station venue where`,
  query: 'query question prompt q keyword search',
  text: 'text message body content note comment reason description sentence subject topic',
  name: 'name title person recipient receiver author artist company team player user assignee payee',
}).map(([kind, words]) => [kind as Kind, wordSet(words)] as const);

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
  const formatted = KIND_BY_FORMAT.find(([, formats]) => formats.test(format ?? ''))?.[0];
  if (formatted || named === 'query') return formatted ?? 'query';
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
  const specific = described.find((kind) => kind && kind !== 'name' && kind !== 'id');
  return specific ?? named ?? described.find(Boolean) ?? 'string';
}

/** The last word of a name decides ("email_body" is text), but "city_name" is still a place. */
function kindNamed(name: string): Kind | undefined {
  const kinds = splitWords(name).flatMap(({ plain }) => {
    const singular = plain.replace(/ies$/, 'y').replace(/(?<!s|^year|^day)s$/, '');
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
  const ends = [words[0], words.at(-1), words[words.indexOf('check') + 1]];
  const telling = words.filter((word) => word.length > 2 || ends.includes(word));
  if (telling.some((word) => END_WORDS.has(word))) return 'end';
  return telling.some((word) => START_WORDS.has(word)) ? 'start' : undefined;
}

export function takesText({ kind }: { kind: Kind }): boolean {
  return /string|name|text|query|id/.test(kind);
}
