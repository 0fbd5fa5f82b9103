import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { courseRoot } from '../../src/base/paths.ts';
import { cleanEnv, finished } from '../../src/testing/course-copy.ts';
import { FAKE_TAG, fakeOllama } from '../../src/testing/fake-ollama.ts';
import { scratch, TOOLS } from '../../src/testing/fixtures.ts';

const { folder, write } = scratch();

// Windows has no signal for one process to send to another.
test.skipIf(process.platform === 'win32')('Ctrl-C loses nothing', async () => {
  const files = [write('tools.json', TOOLS), write('cases.csv', 'request,tool\na,none\nb,none')];
  let child: ChildProcessWithoutNullStreams;
  const server = await fakeOllama(() =>
    server.chats().length === 2 ? void child.kill('SIGINT') : 'Hi.',
  );
  const start = () => {
    const env = cleanEnv({ MODEL: `ollama:${FAKE_TAG}`, OLLAMA_HOST: server.url });
    const bin = join(courseRoot, 'bin', 'toolschool.js');
    child = spawn(process.execPath, [bin, 'lab', ...files, '--json'], { cwd: folder, env });
    return finished(child);
  };
  const stopped = await start();
  const resumed = await start().finally(server.close);
  expect(stopped.status).toBe(130);
  expect(JSON.parse(resumed.stdout)).toMatchObject({ passed: 2, calls: { made: 1, cached: 1 } });
});
