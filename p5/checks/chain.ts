import { fail, isPlumbingFault, type Outcome, pass } from '../../src/judge/outcome.ts';
import { originsOf } from '../../src/trace/provenance.ts';
import type { Trace } from '../../src/trace/trace.ts';

export interface ChainRequest {
  request: string;
  /** The tool that needs the result of findFlight. */
  second: 'getSeatsLeft' | 'bookFlight';
}

export function findLostReply({ steps, result }: Trace): Outcome | undefined {
  if (result !== '' || !steps.at(-1)?.text) return undefined;
  return fail({
    expected: "the model's reply to reach the traveller",
    happened: 'The model wrote one, and answer() returned nothing.',
    advice:
      'The middleware removes text as well as calls. Keep every part that is not a tool call.',
  });
}

/** A chain passes when its second call took a value from the first, and no value was invented. */
export function judgeChain(trace: Trace, usual: Outcome, wanted?: ChainRequest): Outcome {
  if (trace.source.kind === 'offline' && !isPlumbingFault(usual.kind)) {
    return {
      kind: 'needs-live',
      happened:
        'The router makes one decision and cannot read a result, so a chain needs a language model.',
    };
  }
  const lostReply = findLostReply(trace);
  if (lostReply) return lostReply;
  const origins = trace.steps.flatMap((step) =>
    step.toolCalls
      .filter(({ status }) => status !== 'dropped')
      .flatMap((call) =>
        originsOf(call, step).map((origin) => ({
          ...origin,
          call,
          isBatched: step.toolCalls[0] !== call,
        })),
      ),
  );
  const invented = origins.find(({ from }) => from === 'nowhere');
  if (invented) {
    return fail({
      expected: 'every argument to come from the question or an earlier result',
      happened: `${invented.call.name} got the ${invented.parameter} ${JSON.stringify(invented.value)}, which the model invented.`,
      advice: invented.isBatched
        ? 'It wrote that call in the same reply as the one before, when there was no result to read yet.'
        : 'It guessed instead of calling the tool that knows.',
    });
  }
  if (usual.kind !== 'pass' || !wanted) return usual;
  const link = origins.find(
    ({ call, tool }) => call.name === wanted.second && tool === 'findFlight',
  );
  if (link)
    return pass(
      `The ${link.parameter} for ${wanted.second} came from the result of findFlight, and nothing was invented.`,
    );
  return fail({
    expected: `findFlight, then ${wanted.second} with the id that it returned`,
    happened: usual.happened,
    advice: 'The chain stopped early. Does stopWhen leave room for two calls and a reply?',
  });
}
