import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SHOP_TOOLS } from '../../../testing/shop.ts';
import { asCode, rewordingsOf } from '../as-code.ts';
import { fieldOf, unsavedEdits, withEdits } from './drafts.ts';
import { mergeRows, rowsOf, unsavedRows, withoutMerging } from './rows.ts';
import { parseDrafts } from './stored.ts';
import { takeBackFields, takeBackRows } from './take-back.ts';

const source = { tools: SHOP_TOOLS };
const editing = (text) => ({ [fieldOf('payBack')]: { was: '', text } });
const rows = (letters) => rowsOf([...letters].map((request) => ({ request, tool: null })));
const lettersOf = (draft) => draft.rows.map(({ cells }) => cells.request).join('');

/** "abc" as the page has it: a capital is an edit, a dash a removal, and the rest are added. */
function draftOf(letters) {
  return { was: rows('abc'), rows: rows(letters).filter(({ cells }) => cells.request !== '-') };
}

test('a draft lasts until the source says the same', () => {
  const edits = editing('Refunds an order.');
  expect(unsavedEdits(edits, source)).toEqual(edits);
  expect(unsavedEdits(edits, withEdits(source, edits))).toEqual({});
});

test('a draft outlives its tool, which may come back', () => {
  const edits = editing('Refunds an order.');
  expect(unsavedEdits(edits, { tools: [] })).toEqual(edits);
});

test('any description is copied as code that means the same', () => {
  const isFaithful = (text) =>
    new Function(`return {${asCode([{ tool: 'payBack', text }])} next: 1}`)().description === text;
  fc.assert(fc.property(fc.string({ unit: 'binary' }), isFaithful), { seed: 1 });
});

test('several drafts are each copied under the name of their tool', () => {
  const edits = { ...editing('B'), [fieldOf('lookUp')]: { was: '', text: 'A' } };
  expect(asCode(rewordingsOf(source, edits))).toBe(
    '// lookUp\ndescription: "A",\n\n// payBack\ndescription: "B",',
  );
});

test.each([
  ['Abc', 'abcx', 'Abcx'],
  ['a-cd', 'xabc', 'xacd'],
  ['aBc', 'cba', 'cBa'],
  ['aBc', 'ac', 'acB'],
  ['aBc', 'axc', 'axcB'],
  ['abcd', 'bcd', 'bcd'],
  ['ABc', 'Abc', 'ABc'],
])('a draft of %s merges with a source of %s into %s', (mine, theirs, merged) => {
  const draft = mergeRows(draftOf(mine), rows(theirs));
  expect(lettersOf(draft)).toBe(merged);
  expect(new Set(draft.rows.map(({ id }) => id)).size).toBe(merged.length);
});

test.each([
  ['an edit', 'abc', 'Abc', 'AbCd', 'abCd'],
  ['an edit that was typed over', 'abc', 'Abc', 'xbc', 'xbc'],
  ['a removal', 'abc', 'a-c', 'A-cd', 'Abcd'],
  ['an addition', 'abc', 'abcd', 'abcde', 'abce'],
  ['an addition that was typed over', 'abc', 'abcd', 'abcD', 'abcD'],
  ['a removal whose place was taken', 'abcd', 'abc', 'abce', 'abcde'],
])('undoing %s keeps what another tab did', (_name, before, after, now, undone) => {
  const draft = takeBackRows(draftOf(now), { before: draftOf(before), after: draftOf(after) });
  expect(lettersOf(draft)).toBe(undone);
  expect(new Set(draft.rows.map(({ id }) => id)).size).toBe(undone.length);
});

test('a description that another tab has since rewritten is not undone', () => {
  const edit = { before: {}, after: editing('Mine') };
  expect(takeBackFields(editing('Theirs'), edit)).toEqual(editing('Theirs'));
  expect(takeBackFields(editing('Mine'), edit)).toEqual({});
});

test('rows that were kept over a change survive the next merge', () => {
  const kept = withoutMerging(draftOf('aBc'), rows('xab'));
  expect(lettersOf(mergeRows(kept, rows('xaby')))).toBe('ayBc');
});

test('drafted rows go when the source has them, and stay when it has others', () => {
  expect(unsavedRows(draftOf('aBc'), rows('aBc'))).toBeUndefined();
  expect(unsavedRows(draftOf('aBc'), rows('abcd'))).toEqual(draftOf('aBc'));
});

test.each([
  null,
  '{',
  '{"version":3,"edits":{"a":{"was":"","text":"b"}}}',
  '{"version":1,"edits":{"a":1}}',
  '{"version":1,"edits":{},"requests":{"rows":[{}]}}',
])('stored drafts of %s are ignored', (stored) => {
  expect(parseDrafts(stored)).toEqual({ edits: {} });
});
