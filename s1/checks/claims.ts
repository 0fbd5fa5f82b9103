import { type Claim, eachInTurn, isPass, toolCallsOf } from '../../src/course/kit.ts';
import check from './index.ts';

export default [
  {
    says: 'Sent only the new message, the model does not find the city that "there" means.',
    trials: ({ put }) =>
      eachInTurn(check.cases, async (chat) => {
        const last = toolCallsOf((await put(chat)).trace).at(-1);
        return last?.name !== 'getFlights' || !chat.request.includes(Object(last.input).to);
      }),
  },
  {
    says: 'Sent the whole conversation, it looks up the flight to the right city.',
    trials: (_starter, { put }) => eachInTurn(check.cases, async (chat) => isPass(await put(chat))),
  },
] satisfies Claim[];
