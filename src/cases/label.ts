// Pure, so that the Studio's page can use it too.
import type { CallStep, Case, ExpectedArgs, TaskStep } from './case.ts';
import { describeExpected, describeFields } from './matchers.ts';

type Expectations = Pick<Case, 'tool' | 'args' | 'calls' | 'ask' | 'steps'>;

export function hasLabel({ tool, calls, steps }: Expectations): boolean {
  return tool !== undefined || calls !== undefined || steps !== undefined;
}

export function callsOfStep(step: TaskStep | undefined): CallStep[] {
  if (!step) return [];
  return 'calls' in step ? step.calls : 'tool' in step ? [step] : [];
}

/** Every tool that a case expects. Null stands for no tool. */
export function toolsOfLabel({ tool, calls, steps }: Expectations): (string | null)[] {
  const expected = steps?.flatMap(callsOfStep) ?? calls;
  return expected?.flatMap((call) => call.tool) ?? (tool === undefined ? [] : [tool].flat());
}

export function describeTools(tool: Case['tool']): string {
  return [tool]
    .flat()
    .map((name) => name ?? 'no tool')
    .join(' or ');
}

function describeCall({ tool, args = {} }: { tool?: Case['tool']; args?: ExpectedArgs }): string {
  return describeTools(tool) + (Object.keys(args).length > 0 ? ` ${describeFields(args)}` : '');
}

export function describeStep(step: TaskStep): string {
  if ('user' in step) return `user: ${step.user}`;
  if (!('reply' in step)) return callsOfStep(step).map(describeCall).join(' and ');
  return step.reply === true ? 'a reply' : `a reply (${describeExpected(step.reply)})`;
}

/** A step without its details. */
export function nameOfStep(step: TaskStep): string {
  const tools = callsOfStep(step).map(({ tool }) => describeTools(tool));
  return tools.join(' and ') || ('user' in step ? 'user' : 'reply');
}

export function describeLabel(label: Expectations): string {
  if (label.steps) return label.steps.map(nameOfStep).join(', ');
  if (label.calls) return label.calls.map(describeCall).join(' and ');
  if (label.tool === undefined) return '';
  return label.ask ? `a question before ${describeCall(label)}` : describeCall(label);
}
