import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { courseRoot } from '../../src/base/paths.ts';
import { loadTools } from '../../src/tools/load-tools.ts';
import { print } from '../../src/views/terminal/output.ts';
import { CALL, instantOllama, type StartServer, slowService } from './lab/servers.ts';
import { type Measure, measureInTurns } from './measure.ts';

interface Scene {
  server: string;
  start: StartServer;
  cases: number;
  /** Each case is a task of three steps. */
  isTasks?: boolean;
  rounds: number;
  target: string;
}

export const SCENES: Scene[] = [
  { server: '250 ms', start: slowService, cases: 160, rounds: 3, target: '1.25' },
  { server: 'instant', start: instantOllama, cases: 12, rounds: 7, target: '' },
  { server: 'instant', start: instantOllama, cases: 1200, rounds: 3, target: '1.5, 2' },
  { server: '250 ms', start: slowService, cases: 200, isTasks: true, rounds: 1, target: '1.25' },
  { server: 'instant', start: instantOllama, cases: 100, isTasks: true, rounds: 3, target: '' },
  { server: 'instant', start: instantOllama, cases: 1000, isTasks: true, rounds: 1, target: '' },
];

const STEP = { tool: CALL.tool, args: CALL.input };
const STEPS = [
  { ...STEP, result: 'Packed' },
  { ...STEP, result: 'In Porto' },
  { reply: { contains: 'Porto' } },
];

function row(cells: string[]): string {
  return cells.map((text) => text.padStart(9)).join('');
}

/** The bare script, the lab on JSON and on a module, and for tasks, a replay. */
async function measure(folder: string, scene: Scene): Promise<Measure[]> {
  const { isTasks } = scene;
  const [tools = '', cases = '', bare = '', replies = ''] = [
    'tools',
    'cases',
    'bare',
    'replies',
  ].map((name) => join(folder, `${name}.json`));
  const module = join(courseRoot, 'examples', isTasks ? 'shop-agent.ts' : 'shop-tools.ts');
  const { instructions, tools: specs } = await loadTools(module);
  writeFileSync(tools, JSON.stringify({ instructions, tools: specs }));
  const requests = Array.from({ length: scene.cases }, (_, at) => `Where is order A-1042? (${at})`);
  const writeCases = (some: string[]): void =>
    writeFileSync(
      cases,
      JSON.stringify(some.map((request) => ({ request, ...(isTasks ? { steps: STEPS } : STEP) }))),
    );
  const bodies: unknown[] = [];
  const server = await scene.start(
    (body) => bodies.length < (isTasks ? STEPS.length : 1) && bodies.push(body),
  );
  try {
    const env = { ...server.env, TOOLSCHOOL_STATE: mkdtempSync(join(folder, 'state-')) };
    const lab = (from: string, ...flags: string[]): string[] => [
      'bin/toolschool.js',
      'lab',
      from,
      cases,
      '--fresh',
      ...flags,
    ];
    // One case on the lab shows the very bodies that the bare script must send.
    writeCases(requests.slice(0, 1));
    await measureInTurns([lab(tools)], env, 0);
    const { url, inFlight } = server;
    writeFileSync(bare, JSON.stringify({ url, bodies, requests, inFlight }));
    writeCases(requests);
    const commands = [['scripts/bench/lab/bare.js', bare], lab(tools), lab(module)];
    if (isTasks && scene.start === instantOllama) {
      await measureInTurns([lab(module, '--record', replies)], env, 0);
      commands.push(lab(module, '--replay', replies));
    }
    return await measureInTurns(commands, env, scene.rounds);
  } finally {
    await server.close();
  }
}

/** The lab against local servers, beside a bare script that makes the same requests. */
export async function benchLab(scenes: Scene[] = SCENES): Promise<void> {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/package/build.ts'], {
    cwd: courseRoot,
  });
  const folder = mkdtempSync(join(tmpdir(), 'toolschool-bench-'));
  try {
    print(
      'The lab with --fresh (medians). The 250 ms server gets eight calls at once, the instant one gets one.',
      row(['server', 'cases', 'kind', 'from', 'bare ms', 'lab ms', 'ratio', 'target', 'lab MB']),
    );
    for (const scene of scenes) {
      const [bare, json, module, replay] = await measure(folder, scene);
      for (const [from, lab] of Object.entries({ json, module, replay })) {
        if (!bare || !lab) continue;
        const what = [scene.server, `${scene.cases}`, scene.isTasks ? 'tasks' : 'calls', from];
        const times = [bare, lab].map(({ ms }) => ms.toFixed(0));
        print(
          row([
            ...what,
            ...times,
            (lab.ms / bare.ms).toFixed(2),
            scene.target,
            lab.megabytes.toFixed(0),
          ]),
        );
      }
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
