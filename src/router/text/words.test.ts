import { expect, test } from 'vitest';
import { stemsOf } from './words.ts';

test.each([
  ['getHTTPStatus', ['http', 'statu']],
  ['cancel_leave', ['cancel', 'leav']],
  ["What's Lisbon’s weather?", ['lisbon', 'weather']],
  ['packing, packs, PACK', ['pack', 'pack', 'pack']],
  ['Café', ['cafe']],
  ["I don't have 3", []],
])('the stems of %j', (text, stems) => {
  expect(stemsOf(text)).toEqual(stems);
});
