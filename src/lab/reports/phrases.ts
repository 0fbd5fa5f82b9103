// What the terminal and the written reports say alike.

import { diffWords } from 'diff';
import { asText } from '../../base/json.ts';
import { count, percent, shorten } from '../../base/phrases.ts';
import type { TaskStep } from '../../cases/case.ts';
import { describeLabel } from '../../cases/label.ts';
import type { LabCase, LabReport, SentCall } from '../report.ts';

const CONTEXT = 40;
const LONGEST_EDIT = 600;

/** A line break in anyone else's text must not begin a line that could pass for the lab's. */
export function oneLine(text: string): string {
  return text.replace(/\r\n|[\n\r\v\f\x85\u2028\u2029]/g, '\\n');
}

export function nameOf(tool: string | null): string {
  return tool ?? 'no tool';
}

export function range([low, high]: [number, number]): string {
  return `${Math.floor(low * 100 + 1e-9)} to ${Math.ceil(high * 100 - 1e-9)}%`;
}

export function describeRequest({ request, history }: LabCase, longest: number): string {
  return (
    shorten(request, longest) + (history ? ` (after ${count(history.length, 'message')})` : '')
  );
}

export function describeExpectation(each: LabCase): string {
  if (each.steps) return describeLabel({ steps: each.steps as TaskStep[] });
  const { expectedArgs: args, expectedCalls: calls, expectedAsk: ask } = each;
  return describeLabel({ tool: each.expectedAny ?? each.expected, args, calls, ask });
}

export function describeSent(calls: SentCall[]): string {
  return calls.map(({ tool, args }) => `${tool} ${asText(args)}`).join(' and ') || 'no tool';
}

export function describeTakers({ takenBy }: LabReport['byTool'][number]): string {
  return takenBy
    .slice(0, 5)
    .map(({ tool, count }) => `${nameOf(tool)} (${count})`)
    .join(', ');
}

export interface EditPart {
  text: string;
  change?: 'added' | 'removed';
}

/** An edit word by word, with long stretches cut short. */
export function partsOfEdit(before: string, after: string): EditPart[] {
  const parts = diffWords(before, after, { maxEditLength: 200 }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  return parts.flatMap(({ value, added, removed }): EditPart[] => {
    if (!added && !removed) {
      const isLong = value.length > CONTEXT * 3;
      return [{ text: isLong ? `${value.slice(0, CONTEXT)}…${value.slice(-CONTEXT)}` : value }];
    }
    const words = value.trim();
    const [lead = '', tail = ''] = words ? value.split(words) : [value];
    const changed: EditPart = {
      text: shorten(words, LONGEST_EDIT),
      change: added ? 'added' : 'removed',
    };
    return [{ text: lead }, changed, { text: tail }].filter(({ text }) => text);
  });
}

function shortlistFacts({ shortlist, tokens }: LabReport): [string, string][] {
  if (!shortlist) return [];
  const { size, search, dropped, passedOver } = shortlist;
  const { all, sent, saved } = shortlist.tokens;
  return [
    [
      'Shortlist',
      `up to ${count(size, 'tool')}, by ${search}. The search dropped the right tool in ${count(dropped, 'case')}, and the model passed it over in ${passedOver}`,
    ],
    [
      'Definitions',
      `${count(sent, 'token')} in a request on average, where all the tools take ${all.toLocaleString('en-US')}: ${saved.toLocaleString('en-US')} saved (${tokens.method})`,
    ],
  ];
}

/** A run's figures, each with its label. */
export function factsOfReport(report: LabReport): [label: string, text: string][] {
  const { total, scores, tokens, calls, repeats, cases, shortlist } = report;
  const faults = (kind: string): number => cases.filter(({ fault }) => fault === kind).length;
  const cost = tokens.tools.reduce((sum, tool) => sum + tool.tokens, 0);
  const unit = cases.some(({ steps }) => steps) ? 'samples' : 'replies';
  const growth = report.baseline?.tokensAdded ?? 0;
  const facts: ([string, string] | false | undefined)[] = [
    total > 0 && [
      'Tool',
      `${scores.tool.right} of ${scores.tool.of} usable ${unit} picked the right one`,
    ],
    total > 0 && [
      'Arguments',
      scores.args.of > 0
        ? `${scores.args.right} of ${scores.args.of} right, of those judged on their arguments`
        : 'none to judge',
    ],
    total > 0 && [
      'Faults',
      `${faults('wording')} of wording, ${faults('plumbing') + faults('task')} of other kinds`,
    ],
    total > 0 &&
      repeats && [
        'Pass rate',
        `${percent(report.rate)} of ${repeats.total} ${unit} (95% interval: ${range(repeats.interval)})`,
      ],
    ...shortlistFacts(report),
    !shortlist && ['Definitions', `${count(cost, 'token')} in every request (${tokens.method})`],
    growth !== 0 && [
      'Change',
      `${count(Math.abs(growth), 'token')} ${growth > 0 ? 'more' : 'fewer'} than in the baseline (estimated)`,
    ],
    calls.made + calls.cached > 0 && [
      'Model calls',
      `${calls.made} made, ${calls.cached} answered from the cache`,
    ],
  ];
  return facts.filter((fact) => Array.isArray(fact));
}
