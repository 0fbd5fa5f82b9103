import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { courseRoot } from '../../src/base/paths.ts';
import { loadTools } from '../../src/lab/load-tools.ts';
import { casesToCsv } from '../../src/lab/write-cases.ts';
import { FAKE_TAG, fakeOllama } from '../../src/testing/fake-ollama.ts';
import { print } from '../../src/views/terminal/output.ts';
import { type Measure, measureInTurns } from './measure.ts';

const MODULE = join(courseRoot, 'examples', 'shop-tools.ts');
const SIZES = [
  { cases: 12, rounds: 7, target: '3.5' },
  { cases: 1200, rounds: 3, target: '3' },
  { cases: 12_000, rounds: 1, target: '' },
];
const CALL = { tool: 'trackOrder', input: { orderId: 'A-1042' } };

function row(cells: string[]): string {
  return cells.map((text) => text.padStart(10)).join('');
}

async function measure(folder: string, size: number, rounds: number): Promise<Measure[]> {
  const [tools = '', cases = '', bare = ''] = ['tools.json', 'cases.csv', 'bare.json'].map((name) =>
    join(folder, name),
  );
  const requests = Array.from({ length: size }, (_, index) => `Where is order A-1042? (${index})`);
  const writeCases = (some: string[]): void =>
    writeFileSync(
      cases,
      casesToCsv(some.map((request) => ({ request, tool: CALL.tool, args: CALL.input }))),
    );
  let body: unknown;
  const server = await fakeOllama((received) => {
    body = received;
    server.requests.length = 0;
    return CALL;
  });
  try {
    const env = { MODEL: `ollama:${FAKE_TAG}`, OLLAMA_HOST: server.url };
    const lab = (source: string): string[] => [
      'bin/toolschool.js',
      'lab',
      source,
      cases,
      '--fresh',
    ];
    // One request from the lab shows the very body that the bare script must send.
    writeCases(requests.slice(0, 1));
    await measureInTurns([lab(tools)], env, 0);
    writeFileSync(bare, JSON.stringify({ body, requests }));
    writeCases(requests);
    return await measureInTurns(
      [['scripts/bench/lab/bare.js', bare, server.url], lab(tools), lab(MODULE)],
      env,
      rounds,
    );
  } finally {
    await server.close();
  }
}

/** The lab against an instant server, beside a bare script that makes the same requests. */
export async function benchLab(): Promise<void> {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/package/build.ts'], {
    cwd: courseRoot,
  });
  const folder = mkdtempSync(join(tmpdir(), 'toolschool-bench-'));
  try {
    const { tools } = await loadTools(MODULE);
    writeFileSync(join(folder, 'tools.json'), JSON.stringify(tools));
    print(
      'The lab on an instant local server, cache off (medians)',
      row(['cases', 'tools', 'bare ms', 'lab ms', 'ratio', 'target', 'bare MB', 'lab MB']),
    );
    for (const { cases, rounds, target } of SIZES) {
      const [bare, json, module] = await measure(folder, cases, rounds);
      for (const [kind, lab] of Object.entries({ json, module })) {
        if (!bare || !lab) continue;
        const times = [bare, lab].map(({ ms }) => ms.toFixed(0));
        const memory = [bare, lab].map(({ megabytes }) => megabytes.toFixed(0));
        print(row([`${cases}`, kind, ...times, (lab.ms / bare.ms).toFixed(2), target, ...memory]));
      }
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
