import { type Case, type Claim, eachInTurn, isPass, toolCallsOf } from '../../src/course/kit.ts';
import lesson from '../lesson.ts';

const task = lesson.queries[0] as Case;

export default [
  {
    says: 'The starter passes both cases of one call.',
    trials: ({ put }) => eachInTurn(lesson.practice ?? [], async (each) => isPass(await put(each))),
  },
  {
    says: "With no id in the result, the model books the one from the parameter's description.",
    trials: async ({ put }) => [
      Object(toolCallsOf((await put(task)).trace)[1]?.input).hotelId === 'H-11',
    ],
  },
  {
    says: 'Once it reads the id, it books the hotel that it found.',
    trials: async (_starter, { put }) => [isPass(await put(task))],
  },
] satisfies Claim[];
