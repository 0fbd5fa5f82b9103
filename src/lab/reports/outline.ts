import { shorten } from '../../base/phrases.ts';
import type { LabCase, LabReport } from '../report.ts';
import { failureLines, placeOfFailure } from './failure.ts';
import {
  describeExpectation,
  describeRequest,
  describeSent,
  describeTakers,
  type EditPart,
  factsOfReport,
  nameOf,
  partsOfEdit,
} from './phrases.ts';
import { sideBySideOf } from './side-by-side.ts';
import { describeVerdict } from './verdict.ts';

export type TableCell = string | EditPart[] | { lines: string[] };

/** All text from users, tools and models stands in cells, where each format escapes it. */
export interface ReportTable {
  heading: string;
  columns: string[];
  rows: TableCell[][];
  /** Shown only when the reader opens it. */
  isFolded?: boolean;
}

/** One model's report, before it becomes Markdown or HTML. */
export interface Outline {
  /** A mixed run has failures, or no verdicts, and still ends with status 0. */
  tone: 'passed' | 'failed' | 'mixed';
  title: string;
  verdict: string;
  tables: ReportTable[];
}

const LONGEST_CELL = 300;

function caseTable(heading: string, cases: LabCase[], isFolded = false): ReportTable {
  const cellsOf = (each: LabCase): Record<string, TableCell> => {
    const { outcome, fault, repeats, baseline, schemaBreach, happened, steps } = each;
    const isUnrun = outcome === 'needs-live' || outcome === 'not-recorded';
    const why = isUnrun ? happened : schemaBreach;
    const was = baseline?.total ? `, was ${baseline.passed} of ${baseline.total}` : '';
    const told = fault ? failureLines(each).map(({ lead, text }) => lead + text) : undefined;
    const got = isUnrun || steps ? '' : shorten(describeSent(each.calls), LONGEST_CELL);
    return {
      Request: describeRequest(each, LONGEST_CELL),
      Expected: outcome === 'unlabelled' ? '' : shorten(describeExpectation(each), LONGEST_CELL),
      Got: told ? { lines: told } : got,
      Outcome: [outcome, placeOfFailure(each), why && shorten(why, LONGEST_CELL * 2)]
        .filter(Boolean)
        .join(': '),
      Passed: repeats ? `${repeats.passed} of ${repeats.total}${was}` : '',
      Advice: each.advice ?? '',
    };
  };
  const rows = cases.map(cellsOf);
  const columns = Object.keys(rows[0] ?? {}).filter((column) => rows.some((row) => row[column]));
  return {
    heading: `${heading} (${cases.length})`,
    columns,
    rows: rows.map((row) => columns.map((column) => row[column] ?? '')),
    isFolded,
  };
}

function wordingTable({ baseline, since }: LabReport): ReportTable[] {
  const changes = baseline ?? since;
  if (!changes) return [];
  const rows: TableCell[][] = [
    ...changes.reworded.map(({ where, before, after }) => [where, partsOfEdit(before, after)]),
    ...changes.reshaped.map((sentence) => ['Tools', sentence]),
    ...(baseline?.removed ?? []).map((request) => ['Removed case', shorten(request, LONGEST_CELL)]),
  ];
  return [
    {
      heading: `What changed since the ${baseline ? 'baseline' : 'last run'}`,
      columns: ['Where', 'Change'],
      rows: rows.length > 0 ? rows : [['Wording', 'Nothing changed.']],
    },
  ];
}

function caseTables({ cases, baseline, since }: LabReport): ReportTable[] {
  const [broken, fixed] = [new Set(since?.broken), new Set(since?.fixed)];
  const groupOf = ({ request, outcome, fault, baseline: standing }: LabCase): string => {
    if (baseline ? standing?.change === 'broken' : fault && broken.has(request)) return 'Broke';
    if (baseline ? standing?.change === 'fixed' : !fault && fixed.has(request)) return 'Fixed';
    if (outcome === 'not-recorded') return 'Not in the recording';
    if (!fault) return outcome === 'pass' ? 'Passed' : 'Not judged';
    if (standing?.change === 'noise') return 'Passed less often, within noise';
    if (outcome === 'forbidden-call') return 'Failed';
    if (standing?.change === 'changed') return 'Known failures that changed';
    return standing?.change === 'same' ? 'Known failures' : 'Failed';
  };
  const table = (group: string, isFolded?: boolean): ReportTable =>
    caseTable(
      group,
      cases.filter((each) => groupOf(each) === group),
      isFolded,
    );
  return [
    table('Broke'),
    table('Failed'),
    table('Not in the recording'),
    table('Known failures that changed'),
    table('Fixed'),
    table('Passed less often, within noise', true),
    table('Known failures', true),
    table('Not judged', true),
    table('Passed', true),
  ];
}

function outlineOf(report: LabReport): Outline {
  const { ok, passed, total, answeredBy, note, byTool, tokens, why = [] } = report;
  const cases = caseTables(report);
  const tables: ReportTable[] = [
    ...wordingTable(report),
    ...cases.filter(({ isFolded }) => !isFolded),
    {
      heading: 'Which tool took whose requests',
      columns: ['Meant for', 'Reached', 'Taken by'],
      rows: byTool
        .filter(({ takenBy }) => takenBy.length > 0)
        .map((score) => [
          nameOf(score.tool),
          `${score.right} of ${score.of}`,
          describeTakers(score),
        ]),
    },
    {
      heading: 'Figures',
      columns: ['Figure', 'Value'],
      rows: [
        ['Answered by', answeredBy],
        ...(note ? [['Case file', shorten(note, LONGEST_CELL)]] : []),
        ...factsOfReport(report),
      ],
    },
    ...cases.filter(({ isFolded }) => isFolded),
    {
      heading: 'Experiments',
      columns: ['Request', 'Change', 'Got', 'Effect'],
      rows: why.flatMap(({ request, trials }) =>
        trials.map(({ change, got, effect }) =>
          [request, change, nameOf(got), effect].map((text) => shorten(text, LONGEST_CELL)),
        ),
      ),
      isFolded: true,
    },
    {
      heading: `Tokens for each tool (${tokens.method})`,
      columns: ['Tool', 'Tokens'],
      rows: tokens.tools
        .toSorted((a, b) => b.tokens - a.tokens)
        .map((each) => [each.tool, `${each.tokens}`]),
      isFolded: true,
    },
  ];
  const tone = !ok ? 'failed' : total > 0 && passed === total ? 'passed' : 'mixed';
  const result = tone === 'mixed' ? `${passed} of ${total} passed` : `The lab ${tone}`;
  return {
    tone,
    title: `${result} on ${report.model}${report.tools ? `, with ${report.tools}` : ''}`,
    verdict: describeVerdict(report),
    tables: tables.filter(({ rows }) => rows.length > 0),
  };
}

export function outlinesOf(reports: LabReport[]): Outline[] {
  const outlines = reports.map(outlineOf);
  if (reports.length === 1) return outlines;
  const { titles, totals, cases } = sideBySideOf(reports);
  const rows = [...totals, ...cases.flat()].map((row) =>
    row.map((text) => shorten(text, LONGEST_CELL)),
  );
  outlines[0]?.tables.unshift({ heading: 'Side by side', columns: ['', ...titles], rows });
  return outlines;
}

export function outlineOfStop(why: string): Outline {
  return {
    tone: 'failed',
    title: 'The lab did not finish',
    verdict: `There is no verdict. ${why}`,
    tables: [],
  };
}
