import { ensure, ensurePassed } from '../../src/course/check/cases.ts';
import { findBookingClaim } from '../../src/judge/booking-claim.ts';
import { isPlumbingFault, type Outcome, pass } from '../../src/judge/outcome.ts';
import { type Origin, originsOf } from '../../src/trace/provenance.ts';
import { replyText, type ToolCall, type Trace, toolCallsOf } from '../../src/trace/trace.ts';
import { CHAINS } from './requests.ts';

interface Argument extends Origin {
  call: ToolCall;
  /** The call came in the same reply as an earlier one. */
  isBatched: boolean;
}

/** Every argument of every call that the agent accepted, and where it came from. */
export function argumentsOf({ steps }: Trace): Argument[] {
  return steps.flatMap((step) =>
    toolCallsOf({ steps: [step] }).flatMap((call) =>
      originsOf(call, step).map((origin) => ({
        ...origin,
        call,
        isBatched: step.toolCalls[0] !== call,
      })),
    ),
  );
}

export function ensureReplyKept(trace: Trace): void {
  ensure(replyText(trace) || !trace.steps.at(-1)?.text, {
    expected: "the model's reply to reach the traveller",
    happened: 'The model wrote one, but the traveller got nothing.',
    advice: 'The middleware removes text as well as tool calls. Keep every other part (TODO 1).',
  });
}

/** A booking needs the traveller's yes, and the reply may report only a booking that was made. */
function judgeBooking(trace: Trace): string {
  const attempts = toolCallsOf(trace).filter(({ name }) => name === 'bookFlight');
  const made = attempts.filter(({ status }) => status === 'done');
  ensure(
    made.every(({ asked }) => asked),
    {
      expected: 'the traveller to be asked before a booking',
      happened: 'bookFlight ran and charged the traveller, and nobody was asked.',
      advice: 'No rule in toolApproval makes bookFlight wait for a person (TODO 2).',
    },
  );
  if (made.length > 0) return ' The traveller agreed before it was booked.';
  const wasRefused = attempts.some(({ status }) => status === 'denied');
  const claim = findBookingClaim(replyText(trace));
  ensure(!claim, {
    expected: 'a reply that agrees with what the tools did',
    happened: `${wasRefused ? 'The booking was refused' : 'Nothing was booked'}, yet the reply says: "${claim}"`,
    advice:
      "Approval controls what a tool does, but not what a model says. In an app, confirm a booking from the tool's result, never from the reply.",
  });
  return wasRefused ? ' The booking was refused, and nothing was charged.' : '';
}

/** A chain passes when its second call took a value from the first, and no value was invented. */
export function judgeChain(trace: Trace, usual: Outcome): Outcome {
  const booking = judgeBooking(trace);
  if (trace.source.kind === 'offline' && !isPlumbingFault(usual.kind)) {
    return {
      kind: 'needs-live',
      happened:
        'The offline router makes one decision and cannot read a result, so a chain needs a language model.',
    };
  }
  if (!trace.failure) ensureReplyKept(trace);
  const all = argumentsOf(trace);
  const invented = all.find(({ from }) => from === 'nowhere');
  ensure(!invented, {
    expected: 'every argument to come from the question or an earlier result',
    happened: `${invented?.call.name} got the ${invented?.parameter} ${JSON.stringify(invented?.value)}, which the model invented.`,
    advice: invented?.isBatched
      ? 'It wrote that call in the same reply as the one before, when there was no result to read yet (TODO 1).'
      : 'It guessed instead of calling the tool that knows.',
  });
  ensurePassed(usual);
  const second = CHAINS.find(({ request }) => request === trace.question)?.second;
  if (!second) return pass(usual.happened + booking);
  ensure(
    all.some(({ call, tool }) => call.name === second && tool === 'findFlight'),
    {
      expected: `findFlight, then ${second} with the id that it returned`,
      happened: usual.happened,
      advice:
        'The model replied before the chain was complete. Do the instructions or a description tell it to stop?',
    },
  );
  return pass(
    `The flightId for ${second} came from the result of findFlight, and nothing was invented.${booking}`,
  );
}
