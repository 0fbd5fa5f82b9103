import {
  asText,
  ensure,
  findBookingClaim,
  isPlumbingFault,
  type Outcome,
  replyText,
  type Trace,
  toolCallsOf,
} from '../../src/course/kit.ts';

function endingOf({ status, output, error }: Trace['steps'][number]['toolCalls'][number]): string {
  if (status === 'done') return `was approved, and returned ${asText(output)}`;
  if (status === 'denied') return 'was refused, so it charged nothing.';
  return `charged nothing: ${error ?? 'it was never run.'}`;
}

/** What a run through the route must show, whichever tool was called. */
export function inspectChat(trace: Trace, { kind }: Outcome): string | undefined {
  if (isPlumbingFault(kind)) return undefined;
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
  const bookings = toolCallsOf(trace).filter(({ name }) => name === 'bookRoom');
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
  if (bookings.length === 0) return undefined;
  if (bookings.length === 1)
    return `The booking waited for the traveller. It ${bookings.map(endingOf)}`;
  const endings = bookings.map((booking, at) => `Booking ${at + 1} ${endingOf(booking)}`);
  return [`${bookings.length} bookings waited for the traveller.`, ...endings].join('\n');
}
