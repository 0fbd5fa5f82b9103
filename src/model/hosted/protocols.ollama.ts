// Ollama also speaks OpenAI's and Anthropic's APIs, so both choices can meet a real model.
import { describe, expect, test, vi } from 'vitest';
import { checkLesson } from '../../course/check/check-lesson.ts';
import { lab } from '../../index.ts';
import { TIME, WEATHER } from '../../testing/fixtures.ts';
import { runInProcess } from '../../testing/run-in-process.ts';
import { chosenModel, parseModelChoice } from '../model-choice.ts';
import { ollamaHost } from '../ollama/api.ts';

describe.each(['openai', 'anthropic'])('%s', (provider) => {
  const model = `${provider}:${chosenModel('ollama').id}`;
  const address = `${provider.toUpperCase()}_BASE_URL`;

  test('f6 calls its tool and replies', async () => {
    const env = { MODEL: model, [address]: `${ollamaHost()}/v1` };
    const { stdout, stderr } = await runInProcess('f6/finish', ['2', '--json'], env);
    expect(stderr).toBe('');
    const run = JSON.parse(stdout);
    expect(run).toMatchObject({ model, steps: 2, outcome: { kind: 'pass' } });
    expect(run.usage.inputTokens).toBeGreaterThan(200);
  });

  test("f1's solution passes its check", async () => {
    vi.stubEnv(address, `${ollamaHost()}/v1`);
    const report = await checkLesson({
      lesson: 'f1',
      variant: 'finish',
      model: parseModelChoice(model),
    });
    expect(report.cases.filter(({ status }) => status !== 'passed')).toEqual([]);
  });

  test('the lab judges its calls', async () => {
    vi.stubEnv(address, `${ollamaHost()}/v1`);
    const cases = [
      { request: 'What is the weather in Madrid?', tool: 'getWeather', args: { city: 'Madrid' } },
    ];
    const report = await lab({ tools: [WEATHER, TIME], cases, model, fresh: true });
    expect(report).toMatchObject({ model, passed: 1, calls: { made: 1 } });
  });
});
