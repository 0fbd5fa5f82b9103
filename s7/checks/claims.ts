import {
  type Case,
  type Claim,
  eachInTurn,
  isPass,
  toolCallsOf,
  turnsOf,
} from '../../src/course/kit.ts';
import lesson from '../lesson.ts';
import check from './index.ts';

const CHATS: Case[] = [
  ...lesson.queries.filter(({ kind }) => kind !== 'a stranger'),
  ...check.cases,
];

export default [
  {
    says: "In a new tab, or once the older messages are dropped, the model does not look up the traveller's flight.",
    trials: ({ put }) =>
      eachInTurn(CHATS, async (chat) => {
        const steps = turnsOf((await put(chat)).trace).at(-1)?.steps ?? [];
        return !toolCallsOf({ steps }).some(({ input }) =>
          chat.request.includes(Object(input).flightId),
        );
      }),
  },
  {
    says: 'With the stored history and its own summary, it is sent that flight and looks up no other.',
    trials: (_starter, { put }) => eachInTurn(CHATS, async (chat) => isPass(await put(chat))),
  },
] satisfies Claim[];
