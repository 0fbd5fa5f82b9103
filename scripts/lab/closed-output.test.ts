import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { courseRoot } from '../../src/base/paths.ts';
import { cleanEnv } from '../../src/testing/course-copy.ts';
import { scratch, TOOLS } from '../../src/testing/fixtures.ts';

const { folder, write } = scratch();
const options = { cwd: folder, env: cleanEnv({ MODEL: 'offline' }) };

function failingLab() {
  const cases = [{ request: 'Hello', tool: TOOLS[0].name }];
  const bin = join(courseRoot, 'bin', 'toolschool.js');
  return [bin, 'lab', write('tools.json', TOOLS), write('cases.json', cases)];
}

test('a failure keeps its status when nobody reads the report', async () => {
  const child = spawn(process.execPath, failingLab(), options);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect(status).toBe(1);
  expect(stderr).not.toContain('EPIPE');
});

test.skipIf(!existsSync('/dev/full'))('a full disk is said, and is no success', () => {
  const full = openSync('/dev/full', 'w');
  const run = spawnSync(process.execPath, failingLab(), { ...options, stdio: [0, full, 'pipe'] });
  closeSync(full);
  expect(run.status).toBe(2);
  expect(String(run.stderr)).toContain('The output could not be written');
});
