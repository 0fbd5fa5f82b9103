import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { watchFiles } from './watch-files.ts';
import { writeAtomically } from './write-atomically.ts';
import { refuseUnlessEmpty, writeFolderAtomically } from './write-folder.ts';

let folder = '';
const at = (...names) => join(folder, ...names);
beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'write-'));
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

test('a write that fails leaves no draft behind', () => {
  fs.mkdirSync(at('taken'));
  expect(() => writeAtomically(at('taken'), 'text')).toThrow(/Cannot write/);
  expect(fs.readdirSync(folder)).toEqual(['taken']);
});

describe.skipIf(process.platform === 'win32')('with links and modes', () => {
  test('a link stays a link, even to a new file, and a mode is kept', () => {
    fs.symlinkSync('real', at('link'));
    writeAtomically(at('link'), 'one');
    fs.chmodSync(at('real'), 0o600);
    writeAtomically(at('link'), 'two');
    expect(fs.readlinkSync(at('link'))).toBe('real');
    expect(fs.readFileSync(at('real'), 'utf8')).toBe('two');
    expect(fs.statSync(at('real')).mode & 0o777).toBe(0o600);
  });

  test('running out of room part of the way leaves the old text', () => {
    fs.writeFileSync(at('file'), 'old');
    const program = `import { writeAtomically } from '${new URL('./write-atomically.ts', import.meta.url)}';
      writeAtomically(process.argv[1], 'x'.repeat(2e6));`;
    const node = [process.execPath, '--import', 'tsx', '--input-type=module', '-e', program];
    const { stderr } = spawnSync('sh', [
      '-c',
      'ulimit -f 1000; exec "$@"',
      'sh',
      ...node,
      at('file'),
    ]);
    expect(String(stderr)).toContain('EFBIG');
    expect(fs.readFileSync(at('file'), 'utf8')).toBe('old');
  });
});

test.each(['new', '.'])('the folder %j appears whole or not at all', (name) => {
  const half = (draft) => {
    fs.writeFileSync(join(draft, 'a'), '');
    // A kill at this point would leave a retry possible.
    refuseUnlessEmpty(at(name), 'init');
    throw new Error('full');
  };
  expect(() => writeFolderAtomically(at(name), half)).toThrow(/Cannot write.*\(full\)/);
  expect(fs.readdirSync(folder)).toEqual([]);
  writeFolderAtomically(at(name), (draft) => fs.writeFileSync(join(draft, 'b'), ''));
  expect(fs.readdirSync(at(name))).toEqual(['b']);
});

test('a watch outlives saves that replace the file', async () => {
  writeAtomically(at('file'), 'first');
  const seen = [];
  onTestFinished(await watchFiles([folder], () => seen.push(fs.readFileSync(at('file'), 'utf8'))));
  for (const text of ['second', 'third']) {
    writeAtomically(at('file'), text);
    await vi.waitFor(() => expect(seen).toContain(text), 20_000);
  }
});
