import { plain } from '../../views/terminal/text.ts';
import type { LabCase, LabReport } from '../report.ts';
import { failureLines, placeOfFailure } from './failure.ts';
import { describeExpectation, oneLine } from './phrases.ts';
import { describeVerdict } from './verdict.ts';

function xml(text: string): string {
  return plain(oneLine(text))
    .replace(/[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[<>&"\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

interface TestCase {
  name: string;
  group: string;
  /** Absent for a pass. */
  ending?: { tag: 'failure' | 'error' | 'skipped'; type: string; message: string; lines: string[] };
}

function testCaseOf(each: LabCase): TestCase {
  const { request: name, expected, outcome: type, fault, happened: message, advice = '' } = each;
  const group = each.steps ? 'task' : (expected ?? 'none');
  if (type === 'pass') return { name, group };
  if (!fault) {
    return {
      name,
      group,
      ending: {
        tag: type === 'not-recorded' ? 'error' : 'skipped',
        type,
        message,
        lines: [advice],
      },
    };
  }
  const told = failureLines(each).map(({ lead, text }) => lead + text);
  const lines = [
    `Expected ${describeExpectation(each) || 'no forbidden call'}.`,
    placeOfFailure(each),
    ...told,
    advice,
  ];
  return { name, group, ending: { tag: 'failure', type, message, lines } };
}

/** A run can fail with no case to show for it, as when a case has gone since the baseline. */
function testCasesOf(report: LabReport): TestCase[] {
  const cases = report.cases.map(testCaseOf);
  if (report.ok || cases.some(({ ending }) => ending && ending.tag !== 'skipped')) return cases;
  const ending = {
    tag: 'failure' as const,
    type: 'verdict',
    message: describeVerdict(report),
    lines: [],
  };
  return [...cases, { name: 'The run as a whole', group: 'lab', ending }];
}

function elementOf({ name, group, ending }: TestCase): string {
  const open = `    <testcase name="${xml(name)}" classname="${xml(group)}"`;
  if (!ending) return `${open}/>`;
  const { tag, type, message, lines } = ending;
  const body = lines.filter(Boolean).map(xml).join('&#10;');
  const inner =
    tag === 'skipped'
      ? `<skipped message="${xml(message)}"/>`
      : `<${tag} type="${type}" message="${xml(message)}">${body}</${tag}>`;
  return `${open}>\n      ${inner}\n    </testcase>`;
}

function documentOf(suites: { name: string; cases: TestCase[] }[]): string {
  const counts = (cases: TestCase[]): string => {
    const ending = (tag: string): number => cases.filter((each) => each.ending?.tag === tag).length;
    return `tests="${cases.length}" failures="${ending('failure')}" errors="${ending('error')}" skipped="${ending('skipped')}"`;
  };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="toolschool lab" ${counts(suites.flatMap(({ cases }) => cases))}>`,
    ...suites.flatMap(({ name, cases }) => [
      `  <testsuite name="${xml(name)}" ${counts(cases)}>`,
      ...cases.map(elementOf),
      '  </testsuite>',
    ]),
    '</testsuites>\n',
  ].join('\n');
}

/** One suite for each model, or for each version of the tools. */
export function junitOf(reports: LabReport[]): string {
  return documentOf(
    reports.map((report) => ({
      name: `${report.tools ?? ''} ${report.model}`.trim(),
      cases: testCasesOf(report),
    })),
  );
}

export function junitOfStop(message: string): string {
  const ending = { tag: 'error' as const, type: 'stopped', message, lines: [] };
  return documentOf([
    { name: 'lab', cases: [{ name: 'The lab did not finish', group: 'lab', ending }] },
  ]);
}
