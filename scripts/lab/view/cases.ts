import { percent, shorten } from '../../../src/base/phrases.ts';
import { chanceOfPick, type Odds } from '../../../src/lab/odds.ts';
import type { LabCase } from '../../../src/lab/report.ts';
import {
  describeExpected,
  describeRequest,
  describeSent,
  nameOf,
  range,
} from '../../../src/lab/reports/phrases.ts';
import { color, type Paint, paragraph } from '../../../src/views/terminal/text.ts';
import { LONGEST_REQUEST, MOST_ROWS, section } from './parts.ts';

/** A pass that would fail one time in four, if the model sampled by its own odds. */
const LUCKY_BELOW = 0.75;
const SMALLEST_SHOWN = 0.01;
const LONGEST_DETAIL = 500;
const MOST_UNLABELLED = 200;

function detail(text: string, paint?: Paint): string {
  return paragraph(text, { lead: '    ', paint });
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
        detail(`! The schema of ${tool} rejects it: ${shorten(schemaBreach, 200)}.`, color.yellow),
    ),
  ].flatMap((line) => line || []);
}

function renderPass(each: LabCase): string {
  const { calls, got, expectedAsk } = each;
  const reply = calls.length > 1 ? shorten(describeSent(each), LONGEST_DETAIL) : nameOf(got);
  const text = `${describeRequest(each, LONGEST_REQUEST)} → ${reply}`;
  const head = isLucky(each)
    ? paragraph(`${text} [lucky]`, { lead: '  ~ ', paintLead: color.yellow })
    : paragraph(text, { lead: '  ✓ ', paintLead: color.green });
  // Whether the question was a good one is for the reader to see.
  const question = expectedAsk ? [detail(shorten(each.happened, LONGEST_DETAIL), color.dim)] : [];
  return [head, ...question, ...figures(each)].join('\n');
}

function renderUnjudged(each: LabCase): string {
  const reply = each.calls.length > 0 ? `→ ${describeSent(each)}` : each.happened;
  return [
    paragraph(describeRequest(each, LONGEST_REQUEST), { lead: '  · ' }),
    detail(shorten(reply, LONGEST_DETAIL)),
    ...figures(each),
  ].join('\n');
}

function whatHappened(each: LabCase): string {
  const { outcome, expected, got, calls, fault, happened } = each;
  const [wanted, sent] = [describeExpected(each), describeSent(each)].map((text) =>
    shorten(text, LONGEST_DETAIL),
  );
  const isBreach = outcome === 'invalid-arguments';
  if ((fault === 'plumbing' && !isBreach) || outcome === 'not-shortlisted') {
    const hidden = calls.length > 1 ? `\ngot ${sent}` : '';
    return `${outcome}: ${shorten(happened, LONGEST_DETAIL)}${hidden}`;
  }
  if (got === null) {
    // Only the router has a reason to give for calling nothing.
    const reason = happened.replace(/^The \w+ called no tool\.\s*/, '');
    return `expected ${wanted}, got no tool. ${shorten(reason, LONGEST_DETAIL)}`;
  }
  if (calls.length === 1 && got !== expected && !each.expectedCalls) {
    return `expected ${wanted}, got ${got}.`;
  }
  return `${outcome}\nexpected ${wanted}\ngot      ${sent}`;
}

export function renderCases(cases: LabCase[]): string[] {
  const given = new Set<string>();
  const renderFailure = (each: LabCase): string => {
    // Ten misses of one blank description need the advice once.
    const advice = each.advice && !given.has(each.advice) ? [detail(each.advice, color.dim)] : [];
    given.add(each.advice ?? '');
    const known = each.baseline?.change === 'same' ? ' [known]' : '';
    const request = describeRequest(each, LONGEST_REQUEST) + known;
    return [
      paragraph(request, { lead: '  ✗ ', paintLead: color.red }),
      detail(whatHappened(each)),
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
    ...section(
      'Replies that an app could not use',
      leading(having('plumbing'), isUnknown),
      renderFailure,
    ),
  ];
}
