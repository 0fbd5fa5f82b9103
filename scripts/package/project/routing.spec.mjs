import { lab } from 'toolschool';
import { getWeather } from './tools.mts';

test('the request reaches its tool', async () => {
  const report = await lab({ tools: { getWeather }, cases: 'cases.yaml' });
  expect(report.cases).toMatchObject([{ got: 'getWeather', outcome: 'pass' }]);
});
