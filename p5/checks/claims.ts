import { judge } from '../../src/judge/judge.ts';
import type { Outcome } from '../../src/judge/outcome.ts';
import type { Submission } from '../../src/lesson/check/check-case.ts';
import { type Claim, eachInTurn } from '../../src/lesson/check/claim.ts';
import { BOOKING, SEATS } from '../lesson.ts';
import { type ChainRequest, judgeChain } from './chain.ts';
import { UNSEEN } from './requests.ts';

const CHAINS = [SEATS, BOOKING, ...UNSEEN];

async function runChain(
  { ask }: Submission,
  wanted: ChainRequest,
): Promise<{ callsAtOnce: number; outcome: Outcome }> {
  const trace = await ask(wanted.request, { approve: async () => true });
  return {
    callsAtOnce: trace.steps[0]?.toolCalls.length ?? 0,
    outcome: judgeChain(trace, judge(trace), wanted),
  };
}

const claims: Claim[] = [
  {
    says: 'Asked for two dependent calls, the model writes both at once and invents the flight id.',

    trials: (load) =>
      eachInTurn(CHAINS, async (wanted) => {
        const { callsAtOnce, outcome } = await runChain(await load('pristine'), wanted);
        return callsAtOnce > 1 && outcome.kind === 'fail';
      }),
  },
  {
    says: 'Held to one call at a time, it completes the chain with the id from the first result.',
    trials: (load) =>
      eachInTurn(
        CHAINS,
        async (wanted) => (await runChain(await load('finish'), wanted)).outcome.kind === 'pass',
      ),
  },
];

export default claims;
