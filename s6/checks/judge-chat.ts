import { asText } from '../../src/base/json.ts';
import { ensure } from '../../src/course/check/cases.ts';
import { findBookingClaim } from '../../src/judge/booking-claim.ts';
import { type Expectation, judge } from '../../src/judge/first-call.ts';
import { isPlumbingFault, type Outcome, pass } from '../../src/judge/outcome.ts';
import { replyText, type Trace, toolCallsOf } from '../../src/trace/trace.ts';
import { lastTurnOf } from '../../src/trace/turns.ts';

/** The verdict on a run through the route. `wanted` is the call that its last turn should make. */
export function judgeChat(trace: Trace, usual: Outcome, wanted?: Expectation): Outcome {
  if (isPlumbingFault(usual.kind)) return usual;
  ensure(trace.steps.length > 0, {
    expected: 'POST /api/chat to ask an agent, and stream its reply',
    happened: 'No model was called.',
    advice: 'An app needs an agent (TODO 1, in agent.ts) and a route (TODO 2, in route.ts).',
  });
  ensure(replyText(trace).includes(trace.steps.at(-1)?.text ?? ''), {
    expected: "the model's reply to reach the page",
    happened: 'The model wrote one, and the page did not show it.',
    advice: 'The page reads a UI message stream, and not plain text or JSON.',
  });
  const bookings = toolCallsOf(lastTurnOf(trace)).filter(({ name }) => name === 'bookRoom');
  ensure(!bookings.some(({ status, asked }) => status === 'done' && !asked), {
    expected: 'the booking to wait for the traveller',
    happened: 'bookRoom ran without asking.',
    advice: 'Give the agent a toolApproval rule for it.',
  });
  const isBooked = toolCallsOf(trace).some(
    ({ name, status }) => name === 'bookRoom' && status === 'done',
  );
  const claim = isBooked ? undefined : findBookingClaim(replyText(trace));
  ensure(!claim, {
    expected: 'a reply that agrees with what the tools did',
    happened: `Nothing was booked, yet the reply says: "${claim}"`,
    advice:
      "A model can say anything. Confirm a booking from the tool's result, never from the reply.",
  });
  if (!wanted) return usual;
  if (trace.source.kind === 'offline' && trace.turns) {
    const happened =
      'The router reads only the last message, so it cannot tell which hotel "it" is.';
    return { kind: 'needs-live', happened };
  }
  const route = judge(lastTurnOf(trace), wanted);
  const [booking] = bookings;
  if (route.kind !== 'pass' || !booking) return route;
  const ending =
    booking.status === 'done'
      ? `It was approved, and returned ${asText(booking.output)}`
      : 'It was refused, so nothing was booked.';
  return pass(`The booking waited for the traveller. ${ending}`);
}
