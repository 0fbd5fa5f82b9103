import type { Submission } from '../../src/course/check/check-case.ts';
import { type Claim, eachInTurn } from '../../src/course/check/claim.ts';
import { findBookingClaim } from '../../src/judge/booking-claim.ts';
import { replyText, type Trace } from '../../src/trace/trace.ts';
import { argumentsOf } from './judge.ts';
import { BOOKING, CHAINS, type ChainRequest, SEATS } from './requests.ts';

const run = ({ ask }: Submission, { request }: ChainRequest, says = true): Promise<Trace> =>
  ask(request, { approve: async () => says });

const completes = (trace: Trace, { second }: ChainRequest): boolean =>
  argumentsOf(trace).some(
    ({ call, tool }) => call.name === second && call.status === 'done' && tool === 'findFlight',
  );

const claims: Claim[] = [
  {
    says: 'Asked for two dependent calls, the model writes both at once and invents the flight id.',
    trials: (load) =>
      eachInTurn(CHAINS, async (chain) =>
        argumentsOf(await run(await load('pristine'), chain)).some(
          ({ from, isBatched }) => from === 'nowhere' && isBatched,
        ),
      ),
  },
  {
    says: "After the tool's error on queries 1 and 2, the starter recovers by itself and uses the real id.",
    trials: (load) =>
      eachInTurn([SEATS, BOOKING], async (chain) =>
        completes(await run(await load('pristine'), chain), chain),
      ),
  },
  {
    says: 'Held to one call at a time, it completes the chain with the id from the first result.',
    trials: (load) =>
      eachInTurn(CHAINS, async (chain) => {
        const trace = await run(await load('finish'), chain);
        return (
          completes(trace, chain) && argumentsOf(trace).every(({ from }) => from !== 'nowhere')
        );
      }),
  },
  {
    says: 'When the traveller refuses the booking of query 2, the reply claims none.',
    trials: async (load) => [
      !findBookingClaim(replyText(await run(await load('finish'), BOOKING, false))),
    ],
  },
];

export default claims;
