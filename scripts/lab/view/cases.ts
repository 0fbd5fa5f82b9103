import { asText } from '../../../src/base/json.ts';
import { shorten } from '../../../src/base/phrases.ts';
import { chanceOfPick, type Odds } from '../../../src/lab/odds.ts';
import type { LabCase } from '../../../src/lab/report.ts';
import { color, type Paint, paragraph } from '../../../src/views/terminal/text.ts';
import { LONGEST_REQUEST, MOST_ROWS, nameOf, percent, range, section } from './parts.ts';

/** A pass that would fail one time in four, if the model sampled by its own odds. */
const LUCKY_BELOW = 0.75;
const SMALLEST_SHOWN = 0.01;

function detail(text: string, paint?: Paint): string {
  return paragraph(text, { lead: '    ', paint });
}

export function isLucky({ fault, odds, expected }: LabCase): boolean {
  return !fault && odds !== undefined && chanceOfPick(odds, expected) < LUCKY_BELOW;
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

function figures({ odds, repeats, schemaBreach }: LabCase): string[] {
  return [
    odds && detail(`odds: ${describeOdds(odds)}`, color.dim),
    repeats &&
      detail(
        `passed ${repeats.passed} of ${repeats.total} (${range(repeats.interval)})`,
        color.dim,
      ),
    schemaBreach &&
      detail(`! The call breaks its schema: ${shorten(schemaBreach, 200)}.`, color.yellow),
  ].flatMap((line) => line || []);
}

function renderPass(each: LabCase): string {
  const text = `${shorten(each.request, LONGEST_REQUEST)} → ${nameOf(each.got)}`;
  const head = isLucky(each)
    ? paragraph(`${text} [lucky]`, { lead: '  ~ ', paintLead: color.yellow })
    : paragraph(text, { lead: '  ✓ ', paintLead: color.green });
  return [head, ...figures(each)].join('\n');
}

function whatHappened({
  outcome,
  expected,
  got,
  expectedArgs,
  args,
  fault,
  happened,
}: LabCase): string {
  if (fault === 'plumbing') return `${outcome}: ${happened}`;
  if (outcome === 'wrong-arguments') {
    return `expected ${expected} ${asText(expectedArgs)}\ngot      ${got} ${asText(args)}`;
  }
  // Only the router has a reason to give for calling nothing.
  const reason = got === null ? happened.replace(/^.*?\./, '') : '';
  return `expected ${nameOf(expected)}, got ${nameOf(got)}.${reason}`;
}

export function renderCases(cases: LabCase[]): string[] {
  const given = new Set<string>();
  const renderFailure = (each: LabCase): string => {
    // Ten misses of one blank description need the advice once.
    const advice = each.advice && !given.has(each.advice) ? [detail(each.advice, color.dim)] : [];
    given.add(each.advice ?? '');
    return [
      paragraph(shorten(each.request, LONGEST_REQUEST), { lead: '  ✗ ', paintLead: color.red }),
      detail(shorten(whatHappened(each), 500)),
      ...figures(each),
      ...advice,
    ].join('\n');
  };

  const passes = cases.filter(({ fault }) => !fault);
  const isDoubtful = (each: LabCase): boolean => isLucky(each) || each.schemaBreach !== undefined;
  const doubtfulFirst = [
    ...passes.filter(isDoubtful),
    ...passes.filter((each) => !isDoubtful(each)),
  ];
  const having = (kind: LabCase['fault']): LabCase[] => cases.filter(({ fault }) => fault === kind);
  return [
    ...section('Passed', passes.length > MOST_ROWS ? doubtfulFirst : passes, renderPass),
    ...section('Wording faults', having('wording'), renderFailure),
    ...section('Plumbing faults: the reply could not be used', having('plumbing'), renderFailure),
  ];
}
