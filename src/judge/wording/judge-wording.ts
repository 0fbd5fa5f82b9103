import type { Trace } from '../../trace/trace.ts';
import { isMisroute, toolsInQuestion } from '../coach.ts';
import type { Outcome } from '../outcome.ts';
import { findWordingFault, type WordingContext } from './find-wording-fault.ts';

/**
 * The verdict on a run that should reach `tool`, in a lesson about descriptions. The offline
 * router knows no synonyms, so its miss is a failure only where the wording is known to be wrong.
 */
export function judgeWording(
  trace: Trace,
  usual: Outcome,
  tool: string | null,
  context: Omit<WordingContext, 'tools'>,
): Outcome {
  const tools = trace.steps[0]?.request.tools;
  const { wanted, taker } = toolsInQuestion(trace, tool);
  const [fault] = [wanted, taker].flatMap(
    (each) => (each && findWordingFault(each, { ...context, tools })) ?? [],
  );

  if (usual.kind === 'pass' && fault) {
    const note = `The route is right, but the check will not accept this description. ${fault.advice}`;
    return { ...usual, happened: `${usual.happened}\n${note}` };
  }
  if (!isMisroute(usual, trace, tool) || trace.source.kind === 'you') return usual;
  if (fault) return { ...usual, advice: fault.advice, blames: fault.blames };
  if (trace.source.kind !== 'offline' || !(wanted ?? taker)) return usual;
  const happened = `${usual.happened}\nThis does not count against you. ${usual.advice}`;
  return { kind: 'needs-live', happened };
}
