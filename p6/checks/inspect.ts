import {
  ensure,
  isRecord,
  mentions,
  replyText,
  type Trace,
  toolCallsOf,
} from '../../src/course/kit.ts';
import { currentBooking, feeFor } from '../desk.ts';

export function inspectHandOver(trace: Trace): string | undefined {
  const calls = toolCallsOf(trace);
  const asked = calls.find(({ name }) => name === 'askColleague');
  if (!asked) return undefined;
  const input = calls.findLast(({ name }) => name === 'getBagFee')?.input;
  ensure(isRecord(input), {
    expected: 'the desk to look up a fee',
    happened: `It looked up none, and said: ${asked.output ?? asked.error}`,
    advice: "It needs the bag's weight and the fare, and knows only its prompt (TODO 2).",
  });
  const { fare } = currentBooking(trace);
  ensure(input.fare === fare, {
    expected: `the fee on the traveller's own fare, which is ${fare}`,
    happened: `The desk looked up the fee on the ${input.fare} fare.`,
    advice:
      'It sees neither the booking nor the conversation. State the fare in its prompt (TODO 2).',
  });
  ensure(mentions(trace.question, input.kilos), {
    expected: "the fee for the traveller's own bag",
    happened: `The desk looked up ${input.kilos} kilos, a weight that the traveller never gave.`,
    advice: "Its prompt must hold the whole question. Read it in the desk's first model call.",
  });
  const fee = feeFor(fare, Number(input.kilos));
  ensure(fee === 0 || mentions(replyText(trace), fee), {
    expected: `a reply with the fee of ${fee} euros`,
    happened: `TripMate said: ${replyText(trace)}`,
    advice: "TripMate reads only what askColleague returns. Return the desk's text.",
  });
  return `TripMate asked the desk, which was told the ${fare} fare and found a fee of ${fee} euros.`;
}
