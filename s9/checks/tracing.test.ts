import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { copyCourse, unwrapped } from '../../src/testing/kit.ts';

const SPANS = '.toolschool/s9/spans.jsonl';

function freshCourse(collector = ' ') {
  const course = copyCourse();
  onTestFinished(course.remove);
  const run = (args) => course.run(args.split(' '), { OTEL_EXPORTER_OTLP_ENDPOINT: collector });
  return { ...course, run, hasFile: () => existsSync(join(course.root, SPANS)) };
}

async function startCollector(status) {
  const spans = [];
  const server = createServer(async (request, response) => {
    const { resourceSpans } = await json(request);
    spans.push(`${request.url} ${resourceSpans[0].scopeSpans[0].spans[0].name}`);
    response.writeHead(status).end('{}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { spans, url: `http://127.0.0.1:${server.address().port}/` };
}

test('a bad run leaves a trace that shows the fault, and becomes a task', async () => {
  const { run, read, write } = freshCourse();
  expect(await run('s9 --spans')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('There is no trace'),
  });
  const [traced] = read('s9/finish/agent.ts').split('export const agent');
  write(
    's9/start/agent.ts',
    read('s9/start/agent.ts').replace(/^[\s\S]*(?=export const agent)/, traced),
  );

  await run('s9 --recorded');
  expect(unwrapped((await run('s9 --spans')).stdout)).toMatch(
    /invoke_agent .* step 1 .* tool\.definitions getFlight input\.messages Check me in .* execute_tool getFlight/,
  );
  await run(`cases s9 --from ${SPANS} --tasks --out draft.json`);
  expect(JSON.parse(read('draft.json')).cases).toMatchObject([
    {
      request: 'Check me in for flight TM-324.',
      steps: [{ tool: 'getFlight', result: { departs: '07:15' } }, { reply: true }],
    },
  ]);
});

test('a collector that is named gets every span, and no file is written', async () => {
  const { spans, url } = await startCollector(200);
  const { run, hasFile } = freshCourse(url);
  await run('check s9 --finish');
  expect(spans).toEqual([]);
  await run('s9:finish --recorded');
  expect(spans).toHaveLength(6);
  expect(spans).toContain('/v1/traces execute_tool checkIn');
  expect(hasFile()).toBe(false);
});

test('spans that a collector refuses are not lost in silence', async () => {
  const { run } = freshCourse((await startCollector(401)).url);
  const { status, stderr } = await run('s9:finish --recorded');
  expect([status, stderr.match(/Spans were lost/g)?.length]).toEqual([0, 1]);
});
