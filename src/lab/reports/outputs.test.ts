import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ModelError } from '../../base/errors.ts';
import { lab } from '../../index.ts';
import { scripted } from '../../model/scripted.ts';
import { scratch, TOOLS } from '../../testing/fixtures.ts';

const { folder, write } = scratch();
const read = (path) => readFileSync(path, 'utf8');
const run = (options, script = ['Hello.']) =>
  lab({
    tools: TOOLS,
    cases: [{ request: 'Hi', tool: null }],
    model: scripted(script).model,
    ...options,
  });

test.each([
  ['junit', 'cases-2.csv', 'request,tool\n'],
  ['junit', 'vitest.xml', '<?xml version="1.0"?>\n<testsuites name="vitest"/>'],
  ['report', 'README.md', '# Shop\n\n## The lab passed on Monday\n'],
  ['report', '.env', 'KEY=1\n'],
  ['report', 'Makefile', 'all:\n'],
  ['report', 'index.html', '<!doctype html><title>Shop</title>'],
  ['record', 'package.json', '{"name": "shop"}'],
  ['record', 'base.json', '{"format": "toolschool-baseline", "version": 1}'],
  ['baseline', 'replies.json', '{"format": "toolschool-recording", "version": 1}'],
])('%s does not replace %s', async (option, name, text) => {
  const path = write(name, text);
  const options = { [option]: path, updateBaseline: option === 'baseline' };
  await expect(run(options)).rejects.toMatchObject({ exitStatus: 2 });
  expect(read(path)).toBe(text);
});

test('an output replaces its own kind and no other, and a stopped run leaves no verdict', async () => {
  const [junit, ...report] = ['a.xml', 'a.md', 'a.html'].map((name) => join(folder, name));
  const down = () => Promise.reject(new ModelError('It is down.', 'Wait.'));
  for (const [options, script] of [[{}, down], [{ repeat: 0 }], [{ tools: 'gone.json' }]]) {
    await run({ junit, report });
    expect(read(report[0])).toContain('The lab passed');
    const { message } = await run({ junit, report, ...options }, script).catch((error) => error);
    for (const path of [junit, ...report]) {
      expect(read(path)).toContain('The lab did not finish');
      expect(read(path)).toContain(message.slice(0, 10));
    }
  }
  await expect(run({ junit: report[0] })).rejects.toThrow('would overwrite');
});

test('a run of known failures does not say that the lab passed', async () => {
  const [baseline, report] = ['known.json', 'known.md'].map((name) => join(folder, name));
  const wrong = [{ tool: 'getTime', input: {} }];
  await run({ baseline, updateBaseline: true }, wrong);
  expect((await run({ baseline, report }, wrong)).ok).toBe(true);
  expect(read(report)).toContain('## 0 of 1 passed on');
});
