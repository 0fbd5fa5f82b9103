import { InputError, messageOf } from '../base/errors.ts';
import { tooDeep } from './depth.ts';
import { FILE_LIMITS } from './limits.ts';

export interface Parsed {
  value: unknown;
  /** The line on which each item of the outermost list begins. */
  itemLines: number[];
}

/** JSON.parse knows neither lines nor depth, so one pass over the brackets finds both. */
function scan(text: string, place: string, listKey: string): number[] {
  const itemLines: number[] = [];
  let line = 1;
  let depth = 0;
  let listDepth: number | undefined;
  let awaitsItem = false;
  let lastString = '';
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === '\n') line++;
    if (character <= ' ') continue;
    if (awaitsItem) itemLines.push(line);
    awaitsItem = character === ',' && depth === listDepth;
    if (character === '"') {
      const start = ++at;
      while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
      lastString = text.slice(start, at);
    } else if (character === '[' || character === '{') {
      if (++depth > FILE_LIMITS.depth) throw tooDeep(place);
      if (character === '[' && (depth === 1 || (depth === 2 && lastString === listKey))) {
        listDepth ??= depth;
        awaitsItem = depth === listDepth;
      }
    } else if (character === ']' || character === '}') {
      if (depth-- === listDepth) listDepth = -1;
    }
  }
  return itemLines;
}

/** `place` names the text in an error. The list is the whole value, or stands under `listKey`. */
export function parseJson(text: string, place: string, listKey = ''): Parsed {
  const itemLines = scan(text, place, listKey);
  try {
    return { value: JSON.parse(text), itemLines };
  } catch (error) {
    const message = messageOf(error);
    // The engine gives an offset for some mistakes, and quotes ten characters of lead for others.
    const excerpt = /, \.\.\."(.*)"(?:\.\.\.)? is not valid JSON$/s.exec(message)?.[1];
    const stated = /at position (\d+)/.exec(message)?.[1];
    const offset = excerpt ? text.indexOf(excerpt) + 10 : Number(stated ?? 0);
    const end = /end of JSON/.test(message) ? text.trimEnd().length : offset;
    const line = text.trim().includes('\n')
      ? `, line ${text.slice(0, end).split('\n').length}`
      : '';
    const cause = message.replace(/( in JSON)? at position.*|, (\.\.\.)?".*/s, '');
    throw new InputError(
      `${place}${line}: this is not valid JSON (${cause}).`,
      'JSON needs straight double quotes, and allows no comment and no comma after the last item.',
    );
  }
}
