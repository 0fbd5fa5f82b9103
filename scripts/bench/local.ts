// The built-in model against the same granite on a warm Ollama, which OLLAMA_HOST must name.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SMALL_OLLAMA_TAG } from '../../src/model/model-choice.ts';
import { ollamaHost } from '../../src/model/ollama/api.ts';
import { print } from '../../src/views/terminal/output.ts';
import { measureInTurns } from './measure.ts';

const ROUNDS = 1;
const CITIES = ['Lisbon', 'Oslo', 'Tokyo', 'Dublin', 'Madrid'];
const REQUESTS = [
  'What should I pack for CITY?',
  'Will it rain in CITY this weekend?',
  'How hot does CITY get?',
  'How much is a flight from Paris to CITY?',
  'I want to fly to Rome from CITY.',
  'What time is it in CITY?',
  'Is it too early to call my aunt in CITY?',
  'Which language do they speak in CITY?',
];

const folder = mkdtempSync(join(tmpdir(), 'toolschool-bench-'));
const file = join(folder, 'cases.json');
const cases = CITIES.flatMap((city) =>
  REQUESTS.map((request) => ({ request: request.replace('CITY', city) })),
);
writeFileSync(file, JSON.stringify(cases));

const models = [`ollama:${SMALL_OLLAMA_TAG}`, 'local'];
const measures = await measureInTurns(
  models.map((model) => [
    'bin/toolschool.js',
    'lab',
    'f6:finish',
    file,
    '--fresh',
    '--model',
    model,
  ]),
  { OLLAMA_HOST: ollamaHost(), TOOLSCHOOL_STATE: folder },
  ROUNDS,
).finally(() => rmSync(folder, { recursive: true }));

print(
  `${cases.length} lab cases, loading included, after one round to warm Ollama. Node ${process.versions.node}`,
);
for (const [at, { ms, megabytes }] of measures.entries()) {
  const ratio = (ms / (measures[0]?.ms ?? ms)).toFixed(2);
  print(
    `${models[at]?.padEnd(22)} ${(ms / 1000).toFixed(1)} s   x ${ratio}   ${megabytes.toFixed(0)} MB in this process`,
  );
}
