import type { Parameter } from '../tools/parameters.ts';
import { allows } from './allows.ts';
import type { Candidate } from './bind.ts';
import { BINDING } from './weights.ts';

const LIST_JOINER = /^['"’”]?(?:,? (?:and|&) |, ?)(?:the |an? )?['"‘“]?$/;
const RANGE_JOINER = /^(?: to |-)$/;
const MOST_ITEMS_COUNTED = 3;
const WANTS_REGION = /\b[Cc]ity,? (?:and )?(?:[Ss]tate|[Cc]ountry)|[a-z], [A-Z]\w/;

/** Joins neighbours such as "2, 3 and 5" into one candidate. A lone item is a list of one. */
export function joinLists(text: string, items: Candidate[], parameter: Parameter): Candidate[] {
  // The members of an enum belong together wherever they stand.
  const isChoice = parameter.kind === 'choice';
  const runs: Candidate[][] = [];
  for (const item of items.filter(canBeItem)) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    if (last && item.start < last.end) continue;
    if (run && last && (isChoice || isJoiner(text.slice(last.end, item.start), item)))
      run.push(item);
    else runs.push([item]);
  }
  return runs.flatMap((run): Candidate[] => {
    const [first, last] = [run[0], run.at(-1)];
    const all = run.map((item) => item.value);
    const value = isChoice ? [...new Set(all)] : all;
    if (!first || !last || !allows(parameter.list ?? {}, value)) return [];
    const best = run.reduce((most, item) => Math.max(most, item.score), -Infinity);
    const score = best + BINDING.perListItem * Math.min(run.length - 1, MOST_ITEMS_COUNTED);
    return [{ ...first, value, end: last.end, score }];
  });
}

/** In "eggs and 2 apples" the number counts an item and is not one. */
function canBeItem({ source, parameter }: Candidate): boolean {
  if (source === 'number') return parameter.kind !== 'string' || !parameter.schema.type;
  return source !== 'request' && source !== 'clause';
}

function isJoiner(gap: string, next: Candidate): boolean {
  return LIST_JOINER.test(gap) || (next.source === 'number' && RANGE_JOINER.test(gap));
}

/** "Paris, Texas" is one place, unless only a city is wanted or the region has its own parameter. */
export function joinRegions(text: string, places: Candidate[], parameter: Parameter): Candidate[] {
  const { name, description, tool } = parameter;
  if (!places.some(({ end }) => text[end] === ',')) return places;
  if (/city/i.test(name) && !WANTS_REGION.test(description)) return places;
  if (tool.parameters.some((other) => /country|state|province/i.test(other.name))) return places;
  const names = new Map(
    places.filter(({ source }) => source === 'name').map((place) => [place.start, place]),
  );
  return places.map((place) => {
    const region = text.startsWith(', ', place.end) && names.get(place.end + 2);
    if (!region) return place;
    const value = text.slice(place.start, region.end);
    return allows(parameter.schema, value) ? { ...place, value, end: region.end } : place;
  });
}
