import {
  type Case,
  ensure,
  isPlumbingFault,
  type Outcome,
  replyText,
  type Trace,
  toolCallsOf,
} from '../../src/course/kit.ts';
import { spansOfRun } from '../kit/spans.ts';

export function checkInFor(flightId: string, request: string): Case {
  const result = { checkedIn: flightId, seat: '14C' };
  return {
    request,
    steps: [{ tool: 'checkIn', args: { flightId }, result }],
    results: { getFlight: { flightId } },
  };
}

export function inspectSpans(trace: Trace, { kind }: Outcome, { steps }: Case): undefined {
  if (!steps || trace.failure || isPlumbingFault(kind)) return;
  const isCheckedIn = toolCallsOf(trace).some(({ name }) => name === 'checkIn');
  const said = replyText(trace) && ` TripMate said: ${replyText(trace)}`;
  const harm = isCheckedIn ? '' : `Nobody was checked in.${said}\n`;
  ensure(spansOfRun(trace).length > 0, {
    expected: 'the run to leave a trace',
    happened: `${harm}No span was made.`,
    advice: 'Only this course prints the calls. A shipped app would have kept nothing (TODO 1).',
  });
  ensure(
    trace.steps.some(({ request }) => request.tools.some(({ name }) => name === 'checkIn')),
    {
      expected: 'the traveller to be checked in',
      happened: harm.trim(),
      advice: 'The trace of a run in the terminal shows why: npm run s9 -- --spans',
    },
  );
}
