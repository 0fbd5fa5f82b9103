import { plain } from '../../views/terminal/text.ts';
import type { LabCase, LabReport } from '../report.ts';
import { describeExpected } from './phrases.ts';

function xml(text: string): string {
  return plain(text)
    .replace(/[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[<>&"\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function testCase(each: LabCase): string {
  const { request, expected, outcome, fault, happened, advice } = each;
  const open = `    <testcase name="${xml(request)}" classname="${xml(expected ?? 'none')}"`;
  if (outcome === 'pass') return `${open}/>`;
  if (!fault) return `${open}>\n      <skipped message="${xml(happened)}"/>\n    </testcase>`;
  const detail = [`Expected ${describeExpected(each)}.`, happened, advice ?? ''].join(' ').trim();
  const failure = `<failure type="${outcome}" message="${xml(happened)}">${xml(detail)}</failure>`;
  return `${open}>\n      ${failure}\n    </testcase>`;
}

/** One suite for each model. */
export function junitOf(reports: LabReport[]): string {
  const counts = (some: LabReport[]): string => {
    const cases = some.flatMap((report) => report.cases);
    const failures = cases.filter(({ fault }) => fault).length;
    const skipped = some.reduce((sum, report) => sum + report.cases.length - report.total, 0);
    return `tests="${cases.length}" failures="${failures}" errors="0" skipped="${skipped}"`;
  };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="toolschool lab" ${counts(reports)}>`,
    ...reports.flatMap((report) => [
      `  <testsuite name="${xml(report.model)}" ${counts([report])}>`,
      ...report.cases.map(testCase),
      '  </testsuite>',
    ]),
    '</testsuites>\n',
  ].join('\n');
}
