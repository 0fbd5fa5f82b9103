import type { Api } from '../server/api.ts';
import type { Endpoint, Line, Problem } from '../server/endpoint.ts';
import { noteSession } from './restarts.ts';

type PartsOf<Name extends keyof Api> =
  Api[Name] extends Endpoint<infer Input, infer Result, infer Event>
    ? { input: Input; result: Result; event: Event }
    : never;

export type InputOf<Name extends keyof Api> = PartsOf<Name>['input'];
export type ResultOf<Name extends keyof Api> = PartsOf<Name>['result'];

interface CallOptions<Event> {
  signal?: AbortSignal;
  onEvent?: (event: Event) => void;
}

class Refused extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.cause);
    this.problem = problem;
  }
}

const STOPPED: Problem = {
  cause: 'The Studio is not running.',
  fix: 'Start it again in your terminal. Your drafts are kept in this browser.',
};

/** Anything that the server did not say itself means that it could not be reached. */
export function asProblem(error: unknown): Problem {
  return error instanceof Refused ? error.problem : STOPPED;
}

async function* linesOf({ body }: Response): AsyncGenerator<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader?.read(); chunk?.done === false; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
}

/** Calls one of the server's endpoints. */
export async function call<Name extends keyof Api>(
  name: Name,
  input: InputOf<Name>,
  { signal, onEvent }: CallOptions<PartsOf<Name>['event']> = {},
): Promise<ResultOf<Name>> {
  const response = await fetch(`/api/${name}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(input),
    signal,
  }).catch((error: unknown) => {
    if (!signal?.aborted) noteSession(null);
    throw error;
  });
  noteSession(response.headers.get('studio-session'));
  for await (const text of linesOf(response)) {
    signal?.throwIfAborted();
    const line: Line<ResultOf<Name>, PartsOf<Name>['event']> = JSON.parse(text);
    if ('problem' in line) throw new Refused(line.problem);
    if ('result' in line) return line.result;
    onEvent?.(line.event);
  }
  throw new Refused(STOPPED);
}
