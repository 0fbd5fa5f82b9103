import { count } from '../base/phrases.ts';
import type { TokenSplit } from '../model/connection.ts';
import type { Trace } from '../trace/trace.ts';
import { totalOf } from '../trace/trace.ts';
import { color, type Paint, paragraph, WIDTH } from './terminal/text.ts';

const BAR_WIDTH = WIDTH - 4;

// Each part has its own pattern, so the bar reads without colour.
const PARTS: {
  key: Exclude<keyof TokenSplit, 'method'>;
  name: string;
  fill: string;
  paint: Paint;
}[] = [
  { key: 'system', name: 'system prompt', fill: '█', paint: color.magenta },
  { key: 'tools', name: 'tool definitions', fill: '▓', paint: color.cyan },
  { key: 'messages', name: 'messages', fill: '▒', paint: color.yellow },
  { key: 'results', name: 'tool results', fill: '░', paint: color.green },
];

function renderSplit(split: TokenSplit, tokensPerColumn: number): string[] {
  const bar = PARTS.map(({ key, fill, paint }) =>
    paint(fill.repeat(split[key] && Math.max(1, Math.floor(split[key] / tokensPerColumn)))),
  );
  const legend = PARTS.map(({ key, name, fill, paint }) => `${paint(fill)} ${name} ${split[key]}`);
  return [`  ${bar.join('')}`, `  ${legend.join(' ')}`];
}

function describeMethod({ steps }: Trace): string {
  if (!steps.some(({ usage }) => usage)) {
    return 'No language model read this run, so the figures are estimates.';
  }
  return steps.every(({ split }) => split?.method === 'counted')
    ? "The model counted each total, and the split was counted part by part. The model's template wraps each part in a few tokens of its own, which count with that part."
    : "The model counted each total. The split is estimated from each part's length.";
}

/** `--context`: what fills the window on each model call. The steps must have their splits. */
export function renderContext(trace: Trace): string {
  const splits = trace.steps.flatMap(({ split }) => split ?? []);
  const totals = splits.map(totalOf);
  const tokensPerColumn = Math.max(1, ...totals) / (BAR_WIDTH - PARTS.length);
  const { window } = trace.source;

  const calls = splits.flatMap((split, index) => {
    const total = totalOf(split);
    const percent = window && ((100 * total) / window).toPrecision(2);
    const share = window
      ? `, ${percent}% of the ${window.toLocaleString('en-US')}-token window`
      : '';
    return [
      `  Call ${index + 1}: ${count(total, 'token')}${share}`,
      ...renderSplit(split, tokensPerColumn),
      '',
    ];
  });
  const sum = totals.reduce((a, b) => a + b, 0);
  const resent = `A model remembers nothing, so the whole context is sent again on each call: ${count(sum, 'token')} in this run.`;
  return [
    color.bold('Context: everything that the model reads in one call'),
    ...calls,
    paragraph(`${resent} ${describeMethod(trace)}`, { lead: '  ', paint: color.dim }),
  ].join('\n');
}
