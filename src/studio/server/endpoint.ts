import { z } from 'zod';
import { InputError, messageOf, UserError } from '../../base/errors.ts';

export interface Problem {
  cause: string;
  fix: string;
}

/** A reply is lines of JSON: any number of events, then a result or a problem. */
export type Line<Result = unknown, Event = unknown> =
  { event: Event } | { result: Result } | { problem: Problem };

export interface EndpointCall<Event> {
  emit(event: Event): void;
  /** Aborts when the page cancels the call or goes away. */
  signal: AbortSignal;
}

export type Endpoint<Input = never, Result = unknown, Event = unknown> = (
  input: Input,
  call: EndpointCall<Event>,
) => Promise<Result>;

/** An endpoint that checks its input first. The page takes its types from the same definition. */
export function endpoint<Input, Result, Event = never>(
  schema: z.ZodType<Input>,
  handle: (input: Input, call: EndpointCall<Event>) => Result | Promise<Result>,
): Endpoint<Input, Result, Event> {
  return async (input, call) => {
    const { data, error } = schema.safeParse(input);
    if (error) throw new InputError(z.prettifyError(error), 'Mend that, or reload the page.');
    return handle(data, call);
  };
}

export function problemOf(error: unknown): Problem {
  if (error instanceof UserError) return { cause: error.message, fix: error.fix };
  return { cause: messageOf(error), fix: 'This is a bug in Tool School. Please report it.' };
}
