// How a lesson says what it asks of code.
import type { Arbitrary } from 'fast-check';
import { InputError } from '../base/errors.ts';
import { asText } from '../base/json.ts';
import { shorten } from '../base/phrases.ts';
import { fail, type Outcome } from '../judge/outcome.ts';
import { messagesOf } from '../model/request.ts';
import type { Trace } from '../trace/trace.ts';

/** Ends a check at once with its outcome, as a failed assertion ends a test. */
export class Miss extends Error {
  readonly outcome: Outcome;

  constructor(outcome: Outcome) {
    super(outcome.happened);
    this.outcome = outcome;
  }
}

/** Fails the check, or the run that a lesson is inspecting, unless `holds`. */
export function ensure(holds: unknown, miss: Parameters<typeof fail>[0]): asserts holds {
  if (!holds) throw new Miss(fail(miss));
}

/** Fails with an outcome from the judge, unless that is a pass or there is none. */
export function ensurePassed(outcome: Outcome | undefined): void {
  if (outcome && outcome.kind !== 'pass') throw new Miss(outcome);
}

/** A learner's file that cannot be read fails its own check, and leaves the others their say. */
export function ensureRead<Content>(
  expected: string,
  read: () => Content,
  advice?: string,
): Content {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Miss(fail({ expected, happened: error.message, advice: advice ?? error.fix }));
  }
}

/** A scripted model makes its moves whatever it is sent, so a check must look at the request. */
export function ensureQuestionSent({ question, steps }: Trace): void {
  const messages = steps[0] ? messagesOf(steps[0].request) : [];
  const prompt = messages.findLast(({ role }) => role === 'user')?.text;
  ensure(prompt?.includes(question), {
    expected: `the model to be sent "${question}"`,
    happened: prompt === undefined ? 'No model was called.' : `It was sent "${prompt}"`,
    advice: 'A model knows only what it is sent. Pass on the text that your function was given.',
  });
}

/**
 * Tries code on generated inputs, which are the same on every machine. Code that is right for one
 * example alone fails here, and the learner is shown the smallest input that went wrong.
 */
export async function forAll<Input>(
  inputs: Arbitrary<Input>,
  holds: (input: Input) => unknown,
  numRuns = 12,
): Promise<void> {
  const { asyncProperty, check } = await import('fast-check');
  const property = asyncProperty(inputs, async (input) => {
    await holds(input);
  });
  const {
    failed,
    errorInstance: error,
    counterexample,
  } = await check(property, { seed: 7, numRuns });
  if (!failed) return;
  if (!(error instanceof Miss)) throw error;
  const input = `The smallest input that went wrong: ${shorten(asText(counterexample?.[0]), 240)}`;
  throw new Miss({ ...error.outcome, happened: `${error.outcome.happened}\n${input}` });
}
