import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SHOP_TOOLS } from '../../testing/shop.ts';
import { asCode, fieldOf, NO_DRAFTS, parseDrafts, withEdits, withoutSettled } from './drafts.ts';

const source = { tools: SHOP_TOOLS };
const editing = (text) => ({ [fieldOf('payBack')]: { was: '', text } });

test('a draft lasts until the source says the same', () => {
  const drafts = { ...NO_DRAFTS, edits: editing('Refunds an order.') };
  expect(withoutSettled(drafts, source, []).edits).toEqual(drafts.edits);
  expect(withoutSettled(drafts, withEdits(source, drafts.edits), []).edits).toEqual({});
});

test('a draft outlives its tool, which may come back', () => {
  const drafts = { ...NO_DRAFTS, edits: editing('Refunds an order.') };
  expect(withoutSettled(drafts, { tools: [] }, []).edits).toEqual(drafts.edits);
});

test('any description is copied as code that means the same', () => {
  const isFaithful = (text) =>
    JSON.parse(`{${asCode(source, editing(text), true)} "next": 1}`).description === text;
  fc.assert(fc.property(fc.string({ unit: 'binary' }), isFaithful), { seed: 1 });
});

test('several drafts are each copied under the name of their tool', () => {
  const edits = { ...editing('B'), [fieldOf('lookUp')]: { was: '', text: 'A' } };
  expect(asCode(source, edits, false)).toBe(
    '// lookUp\ndescription: "A",\n\n// payBack\ndescription: "B",',
  );
});

test.each([
  null,
  '{',
  '{"version":2,"edits":{}}',
  '{"version":1,"edits":{"a":1}}',
  '{"version":1,"edits":{},"requests":{"rows":[{}]}}',
])('stored drafts of %s are ignored', (stored) => {
  expect(parseDrafts(stored)).toBe(NO_DRAFTS);
});
