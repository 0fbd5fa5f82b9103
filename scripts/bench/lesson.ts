import { InputError } from '../../src/base/errors.ts';
import { loadLesson } from '../../src/course/course.ts';
import { FAKE_TAG, fakeOllama } from '../../src/testing/fake-ollama.ts';
import { print } from '../../src/views/terminal/output.ts';
import { measureInTurns } from './measure.ts';

const ROUNDS = 15;

/** Times a lesson's answer against a server that replies at once, so only our own cost shows. */
export async function benchLesson(id: string): Promise<void> {
  const { tool, args = {} } = (await loadLesson(id)).queries[0] ?? {};
  const input = Object.fromEntries(
    Object.entries(args).map(([key, value]) => [key, Object(value).contains ?? value]),
  );
  if (typeof tool !== 'string')
    throw new InputError(
      `${id}'s first query expects no tool.`,
      'Name a lesson whose first query does.',
    );
  const server = await fakeOllama(({ tools, messages }) => {
    if (messages.at(-1).role === 'tool') return 'Done.';
    const offered = tools.map((each: { function: { name: string } }) => each.function.name);
    return { tool: offered.includes(tool) ? tool : offered[0], input };
  });
  try {
    const lesson = ['bin/toolschool.js', `${id}:finish`];
    const env = { MODEL: `ollama:${FAKE_TAG}`, OLLAMA_HOST: server.url, BENCH_TAG: FAKE_TAG };
    await measureInTurns([lesson], env, 0);
    const requests = JSON.stringify(server.requests.map(({ path, body }) => ({ path, body })));

    const commands = {
      'bare Node script': ['scripts/bench/lesson/bare.js'],
      'ten-line agent': ['--import', 'tsx', 'scripts/bench/lesson/ten-line-agent.ts'],
      [`lesson ${id}`]: lesson,
    };
    const measures = await measureInTurns(
      Object.values(commands),
      { ...env, BENCH_REQUESTS: requests },
      ROUNDS,
    );
    const [bare = 0, agent = 0] = measures.map(({ ms }) => ms);
    const row = (name: string, ...cells: string[]): string =>
      name.padEnd(18) + cells.map((text) => text.padStart(12)).join('');
    print(
      `A lesson run, median of ${ROUNDS}, Node ${process.versions.node}`,
      row('', 'time', 'x bare', 'x ten-line', 'memory'),
    );
    for (const [index, { ms, megabytes }] of measures.entries()) {
      print(
        row(
          Object.keys(commands)[index] ?? '',
          `${ms.toFixed(0)} ms`,
          (ms / bare).toFixed(2),
          (ms / agent).toFixed(2),
          `${megabytes.toFixed(0)} MB`,
        ),
      );
    }
  } finally {
    await server.close();
  }
}
