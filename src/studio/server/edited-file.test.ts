import { expect, test } from 'vitest';
import { loadTools } from '../../tools/load-tools.ts';
import { shopFolder } from '../testing/open-shop.ts';
import { editedFile } from './edited-file.ts';

const WORDS = 'New: "words", # and\nmore.';
const schema = '{"type":"object","properties":{"pay":{"type":"string","description":"Kept."}}}';

test.each([
  ['a.json', `[{"name":"look","inputSchema":${schema}},{"name":"pay"}]`],
  ['a.json', '{"tools":[{"type":"function","function":{"name":"pay","description":"Old."}}]}'],
  ['a.json', '{"look":{"description":"Old."},"pay":{"description":"Old."}}'],
  ['a.json', '{"look":"Looks it up.","pay":"Pays it back."}'],
  ['a.jsonl', `{"name":"look","inputSchema":${schema}}\n\n{"name":"pay","description":"Old."}\n`],
  ['a.yaml', '# Kept.\n- name: pay\n  description: >\n    Old\n    words.\n- name: look\n'],
])('rewords one tool of %s: %s', async (name, before) => {
  const { write } = shopFolder();
  const file = write(name, before);
  const { tools } = await loadTools(file);
  const { text, leftOut } = editedFile(file, [{ tool: 'pay', text: WORDS }]);
  expect(leftOut).toEqual([]);
  expect(text.includes('Kept.')).toBe(before.includes('Kept.'));
  expect((await loadTools(write(name, text))).tools).toEqual(
    tools.map((tool) => (tool.name === 'pay' ? { ...tool, description: WORDS } : tool)),
  );
});

test('instructions go where the file has them, and are left out of a bare list', () => {
  const { write } = shopFolder();
  const request = '{"messages":[{"role":"system","content":"Old."}],"tools":[{"name":"pay"}]}';
  const rewordings = [{ text: 'New.' }];
  expect(editedFile(write('a.json', request), rewordings).text).toBe(request.replace('Old', 'New'));
  expect(editedFile(write('b.json', '[{"name":"pay"}]'), rewordings).leftOut).toEqual(rewordings);
});
