import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { courseRoot } from '../../src/base/paths.ts';
import { casesToCsv } from '../../src/cases/write-cases.ts';
import { loadTools } from '../../src/tools/load-tools.ts';
import { print } from '../../src/views/terminal/output.ts';
import { CALL, instantOllama, type StartServer, slowService } from './lab/servers.ts';
import { type Measure, measureInTurns } from './measure.ts';

interface Scene {
  server: string;
  start: StartServer;
  cases: number;
  rounds: number;
  target: string;
}

const MODULE = join(courseRoot, 'examples', 'shop-tools.ts');
const SCENES: Scene[] = [
  { server: '250 ms', start: slowService, cases: 160, rounds: 3, target: '1.25' },
  { server: 'instant', start: instantOllama, cases: 12, rounds: 7, target: '3.5' },
  { server: 'instant', start: instantOllama, cases: 1200, rounds: 3, target: '3' },
  { server: 'instant', start: instantOllama, cases: 12_000, rounds: 1, target: '' },
];

function row(cells: string[]): string {
  return cells.map((text) => text.padStart(9)).join('');
}

async function measure(folder: string, scene: Scene): Promise<Measure[]> {
  const [tools = '', cases = '', bare = ''] = ['tools.json', 'cases.csv', 'bare.json'].map((name) =>
    join(folder, name),
  );
  const requests = Array.from({ length: scene.cases }, (_, at) => `Where is order A-1042? (${at})`);
  const writeCases = (some: string[]): void =>
    writeFileSync(
      cases,
      casesToCsv(some.map((request) => ({ request, tool: CALL.tool, args: CALL.input }))),
    );
  let body: unknown;
  const server = await scene.start((received) => {
    body = received;
  });
  try {
    const env = { ...server.env, TOOLSCHOOL_STATE: mkdtempSync(join(folder, 'state-')) };
    const lab = (from: string): string[] => ['bin/toolschool.js', 'lab', from, cases, '--fresh'];
    // One request from the lab shows the very body that the bare script must send.
    writeCases(requests.slice(0, 1));
    await measureInTurns([lab(tools)], env, 0);
    const { url, inFlight } = server;
    writeFileSync(bare, JSON.stringify({ url, body, requests, inFlight }));
    writeCases(requests);
    const commands = [['scripts/bench/lab/bare.js', bare], lab(tools), lab(MODULE)];
    return await measureInTurns(commands, env, scene.rounds);
  } finally {
    await server.close();
  }
}

/** The lab against local servers, beside a bare script that makes the same requests. */
export async function benchLab(): Promise<void> {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/package/build.ts'], {
    cwd: courseRoot,
  });
  const folder = mkdtempSync(join(tmpdir(), 'toolschool-bench-'));
  try {
    const { tools } = await loadTools(MODULE);
    writeFileSync(join(folder, 'tools.json'), JSON.stringify(tools));
    print(
      'The lab with --fresh (medians). The 250 ms server gets eight calls at once, the instant one gets one.',
      row([
        'server',
        'cases',
        'tools',
        'bare ms',
        'lab ms',
        'ratio',
        'target',
        'bare MB',
        'lab MB',
      ]),
    );
    for (const scene of SCENES) {
      const [bare, json, module] = await measure(folder, scene);
      for (const [kind, lab] of Object.entries({ json, module })) {
        if (!bare || !lab) continue;
        const times = [bare, lab].map(({ ms }) => ms.toFixed(0));
        const memory = [bare, lab].map(({ megabytes }) => megabytes.toFixed(0));
        const ratio = (lab.ms / bare.ms).toFixed(2);
        print(
          row([scene.server, `${scene.cases}`, kind, ...times, ratio, scene.target, ...memory]),
        );
      }
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
