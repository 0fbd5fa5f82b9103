import { useLayoutEffect, useState } from 'preact/hooks';
import type { Api } from '../server/api.ts';
import type { Problem } from '../server/endpoint.ts';
import { asProblem, call, type InputOf, type ResultOf } from './client.ts';
import { latestOnly } from './latest-only.ts';
import { useRestarts } from './restarts.ts';

export interface Answered<Name extends keyof Api> {
  /** The latest result. It stays while the next one is on its way. */
  result?: ResultOf<Name>;
  /** The input that it answers. */
  input?: InputOf<Name>;
  problem?: Problem;
}

/** Calls an endpoint whenever `input` is a new object, and skips those that typing has overtaken. */
export function useCall<Name extends keyof Api>(name: Name, input?: InputOf<Name>): Answered<Name> {
  const [answered, setAnswered] = useState<Answered<Name>>({});
  const [want] = useState(() =>
    latestOnly((next: InputOf<Name>) =>
      call(name, next).then(
        (result) => setAnswered({ result, input: next }),
        (error: unknown) => setAnswered({ problem: asProblem(error), input: next }),
      ),
    ),
  );
  useLayoutEffect(() => want(input), [input, useRestarts()]);
  return answered;
}
