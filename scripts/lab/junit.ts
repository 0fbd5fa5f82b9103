import type { LabCase, LabReport } from '../../src/lab/report.ts';
import { plain } from '../../src/views/terminal/text.ts';
import { nameOf } from './view/parts.ts';

function xml(text: string): string {
  return plain(text)
    .replace(/[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[<>&"\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function testCase({ request, expected, outcome, fault, happened, advice }: LabCase): string {
  const open = `    <testcase name="${xml(request)}" classname="${xml(expected ?? 'none')}"`;
  if (!fault) return `${open}/>`;
  const detail = [`Expected ${nameOf(expected)}.`, happened, advice ?? ''].join(' ').trim();
  const failure = `<failure type="${outcome}" message="${xml(happened)}">${xml(detail)}</failure>`;
  return `${open}>\n      ${failure}\n    </testcase>`;
}

/** One suite for each model. */
export function junitOf(reports: LabReport[]): string {
  const counts = (some: LabReport[]): string => {
    const cases = some.flatMap((report) => report.cases);
    return `tests="${cases.length}" failures="${cases.filter(({ fault }) => fault).length}" errors="0"`;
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
