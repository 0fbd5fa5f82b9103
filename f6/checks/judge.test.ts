import { expect, test } from 'vitest';
import { judgeRun } from '../../src/course/judge-run.ts';
import { offline } from '../../src/model/offline.ts';
import { askOnce } from '../../src/trace/ask-once.ts';
import { catalogueOf } from '../../src/trace/catalogue-of.ts';
import { agent } from '../finish/agent.ts';
import lesson, { QUERIES } from '../lesson.ts';

test.each([
  ['Says what to pack for a city.', 'pass', /as expected\.$/],
  ['pack', 'pass', /will not accept.*Too little/],
  ['Says which clothes to bring.', 'needs-live', /does not count against you.*no synonyms/],
  ['Gets data.', 'missed-call', /Too little/],
])('offline, query 1 with %j is a %s', async (description, kind, told) => {
  const { tools } = await catalogueOf(agent);
  const worded = tools.map((tool) =>
    tool.name === 'getWeather' ? { ...tool, description } : tool,
  );
  const outcome = await judgeRun(
    lesson,
    await askOnce(offline(), { tools: worded }, QUERIES[0].request),
  );
  expect(outcome.kind).toBe(kind);
  expect(outcome.advice ?? outcome.happened).toMatch(told);
});
