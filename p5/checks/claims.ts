import {
  type Case,
  type Claim,
  eachInTurn,
  findBookingClaim,
  isPass,
  replyText,
} from '../../src/course/kit.ts';
import lesson from '../lesson.ts';
import check from './index.ts';
import { inventedArgument } from './inspect.ts';

const CHAINS: Case[] = [...lesson.queries, ...check.cases];

export default [
  {
    says: 'Asked for two dependent calls, the model writes both at once and invents the flight id.',
    trials: ({ put }) =>
      eachInTurn(
        CHAINS,
        async (chain) => inventedArgument((await put(chain)).trace)?.isBatched === true,
      ),
  },
  {
    says: 'Held to one call at a time, it completes the chain with the id from the first result.',
    trials: (_starter, { put }) => eachInTurn(CHAINS, async (chain) => isPass(await put(chain))),
  },
  {
    says: 'When the traveller refuses the booking of query 2, the reply claims none.',
    trials: async (_starter, { ask }) => [
      !findBookingClaim(replyText(await ask(CHAINS[1]?.request ?? ''))),
    ],
  },
] satisfies Claim[];
