import type { RouterTool } from '../../../src/router/index.ts';
import { LIMITS } from '../../../src/router/limits.ts';
import { quantile } from '../measure.ts';
import { type Cases, pooledTools } from './cases.ts';
import {
  type Measures,
  measurePeer,
  measureRouter,
  measureValues,
  routerFor,
  share,
} from './measures.ts';
import { miniSearch, winkBm25 } from './peers.ts';

const POOL_SIZE = 1000;
const TIMED_ROUNDS = 5;

export function accuracyReport(cases: Cases): string {
  const row = (name: string, m: Measures): string[] => [
    name,
    ...[m.top1, m.select, m.refuse, m.balanced, m.oneTool, m.precision, m.decided].map(percent),
  ];
  const values = measureValues(cases.arguments);
  const counts = Object.entries(cases).map(([set, { length }]) => `${length} ${set}`);
  return [
    `Cases: ${counts.join(', ')}. Each peer's cut-off is fitted to these cases.\n`,
    table(
      [
        'Router',
        'Top-1',
        'Select',
        'Refuse',
        'Balanced',
        'One-tool accepted',
        'Precision',
        'Select decided',
      ],
      [
        row('Tool School', measureRouter(cases)),
        row('MiniSearch', measurePeer(miniSearch, cases)),
        row('wink-bm25', measurePeer(winkBm25, cases)),
      ],
    ),
    `\nValue precision ${percent(values.precision)}, required right ${percent(values.requiredRight)}. The peers fill no values.`,
  ].join('\n');
}

type Picker = (tools: RouterTool[]) => (request: string) => { tool: string } | undefined;

const toolSchool: Picker = (tools) => {
  const route = routerFor(tools);
  return (request) => route(request).ranking[0];
};

export function pooledReport(cases: Cases): string {
  const tools = pooledTools(cases, POOL_SIZE);
  const pickers = Object.entries({
    'Tool School': toolSchool,
    MiniSearch: miniSearch,
    'wink-bm25': winkBm25,
  });
  const built = pickers.map(([name, build]) => {
    const started = performance.now();
    return { name, pick: build(tools), buildTime: performance.now() - started };
  });
  const tops = built.map(({ pick }) =>
    share(cases.select, ({ request, expect }) => pick(request)?.tool === expect.tool),
  );
  // They take turns on each request, so that a busy spell of the machine slows all of them alike.
  const turns = cases.select.map(({ request }) =>
    built.map(({ pick }) => bestTime(() => pick(request))),
  );
  const results = built.map(({ name, buildTime }, at) => {
    const times = turns.map((turn) => turn[at] ?? Number.NaN);
    const [p50, p95] = [quantile(times, 0.5), quantile(times, 0.95)];
    return { name, top1: tops[at] ?? Number.NaN, buildTime, p50, p95 };
  });
  const bm25Time = results.at(-1)?.p95 ?? Number.NaN;
  return table(
    [
      `${tools.length} pooled tools`,
      'Top-1',
      'Build, ms',
      'p50, ms',
      'p95, ms',
      'p95 over wink-bm25',
    ],
    results.map(({ name, top1, buildTime, p50, p95 }) => [
      name,
      percent(top1),
      buildTime.toFixed(0),
      p50.toFixed(3),
      p95.toFixed(3),
      (p95 / bm25Time).toFixed(1),
    ]),
  );
}

/** Linear time shows as a ratio of about 10, and quadratic time as about 100. */
export function growthReport(cases: Cases): string {
  const route = routerFor(pooledTools(cases, POOL_SIZE));
  const opening = `${cases.select[0]?.request.slice(0, 100)} `;
  const fillers = {
    'Requests, joined': `${cases.select.map(({ request }) => request).join(' ')} `,
    'Numbers and dates': '12, 3 March to 5 May, ',
    Names: 'Anna Lee and ',
    'Unclosed quotes': '“a ‘b ',
    Negations: "don't cancel ",
    'One long word': 'a',
  };
  const long = LIMITS.requestLength;
  const rows = Object.entries(fillers).map(([name, filler]) => {
    const text = opening.padEnd(long, filler);
    // Ten short requests against one long one: equal work is equally likely to be interrupted.
    const shortRequests = Array.from({ length: 10 }, () => text.slice(0, long / 10));
    const short = bestTime(() => shortRequests.map(route)) / 10;
    const full = bestTime(() => route(text));
    return [name, short.toFixed(1), full.toFixed(1), (full / short).toFixed(1)];
  });
  return table(
    ['Request made of', `${long / 10} characters, ms`, `${long} characters, ms`, 'Ratio'],
    rows,
  );
}

/** The best of a few runs, so that another program taking the processor does not count. */
function bestTime(work: () => unknown): number {
  const times = Array.from({ length: TIMED_ROUNDS }, () => {
    const started = performance.now();
    work();
    return performance.now() - started;
  });
  return Math.min(...times);
}

export function percent(fraction: number): string {
  return (100 * fraction).toFixed(1);
}

export function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
