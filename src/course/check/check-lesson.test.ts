import { expect, onTestFinished, test, vi } from 'vitest';
import f6Check from '../../../f6/checks/index.ts';
import { FAKE_TAG, fakeOllama } from '../../testing/fake-ollama.ts';
import { sendJson } from '../../testing/serve.ts';
import { tryAnswer } from '../../testing/try-answer.ts';
import { checkLesson } from './check-lesson.ts';

const SAYS = { getCurrentTime: 'clock', getWeather: 'weather', getFlights: 'flights' };
const QUESTIONS = f6Check.cases.filter(({ without }) => !without);
const REWORDED = [['Returns flights', 'Lists flights']];

/** A stand-in that routes every question right, except those for which `misses` is true. */
function routing(misses = () => false) {
  return (body) => {
    const question = body.messages.at(-1).content;
    const { tool, args } = QUESTIONS.find(({ request }) => request === question) ?? {};
    if (!tool || misses(question, JSON.stringify(body.tools))) return 'No idea.';
    const right = body.tools.find((each) => each.function.description.includes(SAYS[tool]));
    return {
      tool: right.function.name,
      input: Object.fromEntries(Object.entries(args).map(([key, { contains }]) => [key, contains])),
    };
  };
}

async function useModel(chat, tag = FAKE_TAG) {
  const server = await fakeOllama(chat, [tag]);
  onTestFinished(server.close);
  vi.stubEnv('OLLAMA_HOST', server.url);
  vi.stubEnv('MODEL', `ollama:${tag}`);
  return server;
}

const checkReworded = () => tryAnswer('f6', 'finish', REWORDED, { fresh: true });
const checkFinish = (options) =>
  checkLesson({
    lesson: 'f6',
    variant: 'finish',
    model: { provider: 'ollama', id: FAKE_TAG },
    fresh: true,
    ...options,
  });
const countOf = ({ cases }, wanted) => cases.filter(({ status }) => status === wanted).length;

test('a routing case costs one call, and the answer is tried only on misses', async () => {
  const server = await useModel(
    routing((question, tools) => question.includes('Dublin') && tools.includes('Lists')),
  );
  const report = await checkReworded();
  const modelCases = report.cases.filter(({ scripted }) => !scripted).length;
  expect([report.verdict, countOf(report, 'failed'), server.chats().length]).toEqual([
    'passed',
    1,
    modelCases + 1,
  ]);
});

test('misses past the pass mark fail', async () => {
  await useModel(
    routing((question, tools) => /Dublin|Madrid|Rome/.test(question) && tools.includes('Lists')),
  );
  expect((await checkReworded()).verdict).toBe('failed');
});

test("misses that the answer shares are the model's limit, but --finish excuses only listed ones", async () => {
  await useModel(routing((question) => /Dublin|Madrid|Rome/.test(question)));
  const report = await checkReworded();
  expect([report.verdict, countOf(report, 'model-limit')]).toEqual(['passed', 4]);
  const ofAnswer = await checkFinish();
  expect([ofAnswer.verdict, countOf(ofAnswer, 'model-limit')]).toEqual(['failed', 0]);
});

test('when the answer misses a core case, the model cannot judge', async () => {
  await useModel(routing((question) => question === QUESTIONS[0].request));
  expect([(await checkReworded()).verdict, (await checkFinish()).verdict]).toEqual([
    'cannot-judge',
    'cannot-judge',
  ]);
});

test('a model that cannot judge is asked no more', async () => {
  const server = await useModel(() => '');
  expect((await checkReworded()).verdict).toBe('cannot-judge');
  expect(server.chats()).toHaveLength(2);
});

test('a stopped check resumes from the cache, and a rerun costs nothing', async () => {
  const tag = `granite-${crypto.randomUUID()}`;
  const route = routing();
  const server = await useModel(
    (body, response) =>
      server.chats().length === 10 ? sendJson(response, 500, { error: 'down' }) : route(body),
    tag,
  );
  const check = () => checkFinish({ model: { provider: 'ollama', id: tag }, fresh: false });

  await expect(check()).rejects.toThrow(/HTTP 500/);
  const { cases } = await check();
  const spent = server.chats().length;
  await check();
  expect(spent).toBeLessThanOrEqual(cases.filter(({ scripted }) => !scripted).length + 1);
  expect(server.chats()).toHaveLength(spent);
});
