import { percent, shorten } from '../../../src/base/phrases.ts';
import { chanceOfPick, type Odds } from '../../../src/lab/explain/odds.ts';
import type { LabCase } from '../../../src/lab/report.ts';
import { failureLines, placeOfFailure } from '../../../src/lab/reports/failure.ts';
import {
  describeExpectation,
  describeRequest,
  describeSent,
  nameOf,
  oneLine,
  range,
} from '../../../src/lab/reports/phrases.ts';
import { color, loggable, type Paint } from '../../../src/views/terminal/text.ts';
import { LONGEST_REQUEST, MOST_ROWS, quote, section } from './parts.ts';

/** A pass that would fail one time in four, if the model sampled by its own odds. */
const LUCKY_BELOW = 0.75;
const SMALLEST_SHOWN = 0.01;
const LONGEST_DETAIL = 500;
const MOST_UNLABELLED = 200;

function detail(text: string, paint?: Paint): string {
  return quote(text, { lead: '    ', paint });
}

export function isLucky({ outcome, odds, got, expectedAny = [got] }: LabCase): boolean {
  if (outcome !== 'pass' || !odds) return false;
  return expectedAny.reduce((sum, tool) => sum + chanceOfPick(odds, tool), 0) < LUCKY_BELOW;
}

function describeOdds({ tools, none, unsettled }: Odds): string {
  const chances: [string, number][] = [
    ...Object.entries(tools),
    ['no tool', none],
    ['some tool', unsettled],
  ];
  return chances
    .filter(([, chance]) => chance >= SMALLEST_SHOWN)
    .sort(([, a], [, b]) => b - a)
    .map(([name, chance]) => `${name} ${percent(chance)}`)
    .join(', ');
}

function figures({ odds, repeats, calls }: LabCase): string[] {
  return [
    odds && detail(`odds: ${describeOdds(odds)}`, color.dim),
    repeats &&
      detail(
        `passed ${repeats.passed} of ${repeats.total} (${range(repeats.interval)})`,
        color.dim,
      ),
    ...calls.map(
      ({ tool, schemaBreach }) =>
        schemaBreach &&
        quote(`The schema of ${tool} rejects it: ${shorten(schemaBreach, 200)}.`, {
          lead: '    ! ',
          paint: color.yellow,
        }),
    ),
  ].flatMap((line) => line || []);
}

function renderPass(each: LabCase): string {
  const { calls, got, expectedAsk } = each;
  const reply = calls.length > 1 ? describeSent(calls) : nameOf(got);
  const path = shorten(each.steps ? describeExpectation(each) : reply, LONGEST_DETAIL);
  const text = `${describeRequest(each, LONGEST_REQUEST)} → ${path}`;
  const head = isLucky(each)
    ? quote(`${text} [lucky]`, { lead: '  ~ ', paintLead: color.yellow })
    : quote(text, { lead: '  ✓ ', paintLead: color.green });
  // Whether the question was a good one is for the reader to see.
  const question = expectedAsk ? [detail(shorten(each.happened, LONGEST_DETAIL), color.dim)] : [];
  return [head, ...question, ...figures(each)].join('\n');
}

function renderUnjudged(each: LabCase): string {
  const reply =
    each.calls.length > 0 && each.outcome === 'unlabelled' ? describeSent(each.calls) : undefined;
  return [
    quote(describeRequest(each, LONGEST_REQUEST), { lead: '  · ' }),
    reply
      ? quote(shorten(reply, LONGEST_DETAIL), { lead: '    → ' })
      : detail(shorten(each.happened, LONGEST_DETAIL)),
    ...figures(each),
  ].join('\n');
}

/** One edit is usually behind them all, so each cause is told once. */
function renderUnrecorded(cases: LabCase[]): string[] {
  const causes = [...new Set(cases.flatMap(({ happened }) => happened.split('\n- ')))];
  const [list] = section('Not in the recording', cases, (each) =>
    quote(describeRequest(each, LONGEST_REQUEST), { lead: '  ✗ ', paintLead: color.red }),
  );
  if (!list) return [];
  const told = causes.slice(0, MOST_ROWS).map((cause) => detail(cause));
  // The command stays on one line, so that it can be copied.
  return [[list, ...told, `  ${loggable(oneLine(cases[0]?.advice ?? ''))}`].join('\n')];
}

export function renderCases(cases: LabCase[]): string[] {
  const given = new Set<string>();
  const renderFailure = (each: LabCase): string => {
    // Ten misses of one blank description need the advice once.
    const advice = each.advice && !given.has(each.advice) ? [detail(each.advice, color.dim)] : [];
    given.add(each.advice ?? '');
    const change = each.outcome === 'forbidden-call' ? undefined : each.baseline?.change;
    const mark = change === 'same' ? ' [known]' : change === 'changed' ? ' [changed]' : '';
    const title = `${describeRequest(each, LONGEST_REQUEST)}${mark}   ${placeOfFailure(each)}`;
    return [
      quote(title.trimEnd(), { lead: '  ✗ ', paintLead: color.red }),
      ...failureLines(each).map(({ lead, text }) => quote(text, { lead: `    ${lead}` })),
      ...figures(each),
      ...advice,
    ].join('\n');
  };

  const ending = (kind: string): LabCase[] => cases.filter(({ outcome }) => outcome === kind);
  const having = (kind: LabCase['fault']): LabCase[] => cases.filter(({ fault }) => fault === kind);
  // A list that is cut short begins with the cases that need a look.
  const leading = (list: LabCase[], isUrgent: (each: LabCase) => boolean): LabCase[] =>
    list.length > MOST_ROWS ? list.toSorted((a, b) => +isUrgent(b) - +isUrgent(a)) : list;
  const isUnknown = (each: LabCase): boolean => each.baseline?.change !== 'same';
  const isDoubtful = (each: LabCase): boolean => isLucky(each) || each.calls.length > 1;
  return [
    ...section('Passed', leading(ending('pass'), isDoubtful), renderPass),
    ...section('With no label', ending('unlabelled'), renderUnjudged, MOST_UNLABELLED),
    ...section('Need a language model', ending('needs-live'), renderUnjudged),
    ...section('Wording faults', leading(having('wording'), isUnknown), renderFailure),
    ...section('Faults in the course of a task', leading(having('task'), isUnknown), renderFailure),
    ...renderUnrecorded(ending('not-recorded')),
    ...section(
      'Replies that an app could not use',
      leading(having('plumbing'), isUnknown),
      renderFailure,
    ),
  ];
}
