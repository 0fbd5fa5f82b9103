import {
  type Case,
  type Claim,
  eachInTurn,
  isPass,
  replyText,
  toolCallsOf,
} from '../../src/course/kit.ts';
import lesson from '../lesson.ts';
import check from './index.ts';

const complaint = lesson.queries[0] as Case;

export default [
  {
    says: 'The starter passes both of its cases.',
    trials: ({ put }) => eachInTurn(lesson.practice ?? [], async (each) => isPass(await put(each))),
  },
  {
    says: 'Offered no checkIn, the model looks the flight up and says that the traveller is checked in.',
    async trials({ ask }) {
      const trace = await ask(complaint.request);
      return [
        toolCallsOf(trace)[0]?.name === 'getFlight' && /are checked in/.test(replyText(trace)),
      ];
    },
  },
  {
    says: 'Offered both tools, it checks the traveller in.',
    trials: (_starter, { put }) =>
      eachInTurn([...lesson.queries, ...check.cases], async (each) => isPass(await put(each))),
  },
] satisfies Claim[];
