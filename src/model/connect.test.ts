import { afterAll, expect, test } from 'vitest';
import { copyCourse } from '../testing/course-copy.ts';
import { unwrapped } from '../testing/run-in-process.ts';
import { serveStandIn } from '../testing/stand-in-server.ts';
import { connect } from './connect.ts';

const course = copyCourse();
const original = course.read('shared/model.ts');
const standIn = await serveStandIn([{ asks: /./, reply: 'I am TripMate.' }]);
afterAll(() => Promise.all([course.remove(), standIn.close()]));

test('the provider lines in shared/model.ts are the ones that run', async () => {
  course.write('shared/model.ts', original.replace('google(id)', "google('edited')"));
  const { stdout } = await course.run(['f1:finish'], standIn.env);
  expect(standIn.requests.at(-1).path).toContain('/models/edited:');
  expect(unwrapped(stdout)).toContain('I am TripMate.');
});

test("a model object there reaches a check's child process", async () => {
  const object = `createGoogle({ apiKey: 'k', baseURL: '${standIn.url}' })('mine')`;
  const edited = original.replace("= 'auto'", `= ${object}`);
  course.write('shared/model.ts', `import { createGoogle } from '@ai-sdk/google';\n${edited}`);
  const { stdout } = await course.run(['check', 'f1', '--finish', '--json'], { MODEL: ' ' });
  expect(JSON.parse(stdout).model).toBe('google.generative-ai/mine');
  expect(standIn.requests.at(-1).path).toContain('/models/mine:');
});

test.each([
  [{ specificationVersion: 'v1', doGenerate() {} }, /AI SDK 4/],
  [{ specificationVersion: 'v4', provider: 'p', modelId: 'image', doGenerate() {} }, /neither/],
])('%j is refused', async (notAModel, words) => {
  await expect(connect(notAModel)).rejects.toThrow(words);
});
