import { createRequire } from 'node:module';
import type { Document } from 'yaml';
import { InputError, messageOf } from '../errors.ts';
import { FILE_LIMITS } from '../limits.ts';
import { checkUnfolded, tooDeep } from './depth.ts';
import type { Parsed } from './parse-json.ts';

const yamlLibrary = (): typeof import('yaml') => createRequire(import.meta.url)('yaml');

function tooManyAliases(place: string): InputError {
  return new InputError(
    `${place} uses an alias more than ${FILE_LIMITS.yamlAliases} times, which is the limit.`,
    'Write the values out instead.',
  );
}

// Where YAML needs a plain space: in the indent, after an item's dash, and after a key's colon.
const ODD_SPACE = /^[ -]*(?:[\w"']+:|.*[{,] *\w+:)?[^\S \t\n\r]/gm;

/** Text copied from a web page has no-break spaces, which YAML takes for letters. */
function refuseOddSpace(text: string, document: Document, place: string): void {
  const ends = [...text.matchAll(ODD_SPACE)].map(({ index, 0: found }) => index + found.length);
  if (ends.length === 0) return;
  const prose: number[][] = [];
  yamlLibrary().visit(document, {
    Scalar: (_key, { type, range }) => void (type !== 'PLAIN' && range && prose.push(range)),
  });
  const at = ends.find((end) => !prose.some(([from = 0, to = 0]) => from < end && end <= to));
  if (at === undefined) return;
  throw new InputError(
    `${place}, line ${text.slice(0, at).split('\n').length}: a no-break space, or one like it, stands where YAML needs a plain space.`,
    'It often comes with text copied from a web page. Delete it, and type a space.',
  );
}

export function parseYaml(text: string, place: string, listKey = ''): Parsed {
  const yaml = yamlLibrary();
  // The parser would spend seconds on a long run of brackets before it gave up.
  if (new RegExp(`(?:[[{]\\s*|- ){${FILE_LIMITS.depth + 1}}`).test(text)) throw tooDeep(place);
  const lineCounter = new yaml.LineCounter();
  const lineOf = (node: unknown): number =>
    lineCounter.linePos((yaml.isNode(node) && node.range?.[0]) || 0).line;
  const invalid = (line: number, why: string): InputError =>
    new InputError(
      `${place}, line ${line}: this is not valid YAML (${why}).`,
      'Begin each item with a dash, indent with spaces, and put quotes around text with a colon.',
    );

  const document = yaml.parseDocument(text, {
    lineCounter,
    merge: true,
    prettyErrors: false,
    logLevel: 'error',
    // Its own check takes quadratic time, so keys are compared below.
    uniqueKeys: false,
  });
  refuseOddSpace(text, document, place);
  const [error] = document.errors;
  if (error?.code === 'RESOURCE_EXHAUSTION') throw tooDeep(place);
  if (error?.code === 'MULTIPLE_DOCS') {
    throw new InputError(
      `${place}, line ${lineCounter.linePos(error.pos[0]).line}: a second YAML document begins here, and a file may hold only one.`,
      'Remove the "---" line between them, so that they become one list.',
    );
  }
  if (error) throw invalid(lineCounter.linePos(error.pos[0]).line, error.message);

  let aliases = 0;
  yaml.visit(document, {
    Alias() {
      if (++aliases > FILE_LIMITS.yamlAliases) throw tooManyAliases(place);
    },
    Scalar(_key, node) {
      if (node.type !== 'PLAIN' || !/^\d/.test(node.comment ?? '')) return;
      throw new InputError(
        `${place}, line ${lineOf(node)}: YAML takes "#${node.comment}" for a comment.`,
        'Put quotes around the whole text, or a space after the # if a comment is meant.',
      );
    },
    Collection(_key, node, parents) {
      // A map and its pair each count as a parent.
      if (parents.length > FILE_LIMITS.depth * 2) throw tooDeep(place);
      const seen = new Set<string>();
      for (const { key } of yaml.isMap(node) ? node.items : []) {
        if (seen.has(String(key))) throw invalid(lineOf(key), `the key ${key} comes twice`);
        seen.add(String(key));
      }
    },
  });

  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: FILE_LIMITS.yamlAliases + 1 });
  } catch (cause) {
    if (/excessive alias/i.test(messageOf(cause))) throw tooManyAliases(place);
    throw new InputError(`${place} is not valid YAML (${messageOf(cause)}).`, 'Check its aliases.');
  }
  checkUnfolded(value, place);
  const list = yaml.isMap(document.contents) ? document.get(listKey) : document.contents;
  const items = yaml.isSeq(list) ? list.items : [];
  const isBlank = (node: unknown): boolean =>
    node === null || (yaml.isScalar(node) && node.value === null && node.source === '');
  const blankKeys = items.map((item) =>
    (yaml.isMap(item) ? item.items : []).flatMap((pair) =>
      isBlank(pair.value) ? String(pair.key) : [],
    ),
  );
  return { value, itemLines: items.map(lineOf), blankKeys };
}
