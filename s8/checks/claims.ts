import { type Case, type Claim, eachInTurn, isPass, toolCallsOf } from '../../src/course/kit.ts';
import lesson from '../lesson.ts';

const task = lesson.queries[0] as Case;

export default [
  {
    says: 'The starter passes both cases of one call.',
    trials: ({ put }) => eachInTurn(lesson.practice ?? [], async (each) => isPass(await put(each))),
  },
  {
    says: 'With no id in the result, the model calls bookRoom with something else in its place.',
    async trials({ put }) {
      const [, booking] = toolCallsOf((await put(task)).trace);
      return [booking !== undefined && Object(booking.input).hotelId !== 'H-27'];
    },
  },
  {
    says: 'Once it reads the id, it books the hotel that it found.',
    trials: async (_starter, { put }) => [isPass(await put(task))],
  },
] satisfies Claim[];
