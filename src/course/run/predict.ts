import { neutralName } from '../../model/hide-names.ts';
import type { ModelRequest } from '../../model/request.ts';
import { type Trace, toolCallsOf } from '../../trace/trace.ts';
import { choose } from '../../views/terminal/prompt.ts';
import { labelled } from '../../views/terminal/text.ts';

export async function askPrediction(
  { tools }: ModelRequest,
  namesHidden: boolean,
): Promise<string | null> {
  const shown = tools.map(({ name }, index) => (namesHidden ? neutralName(index) : name));
  return tools[await choose('\nWhich tool will fire first?', [...shown, 'none'])]?.name ?? null;
}

export function renderPrediction(predicted: string | null, trace: Trace): string {
  const fired = toolCallsOf(trace)[0]?.name ?? null;
  const verdict = predicted === fired ? 'and you were right' : `but it was ${fired ?? 'no tool'}`;
  return labelled('Prediction', `You said ${predicted ?? 'no tool'}, ${verdict}.`);
}
