import {
  type Case,
  type Claim,
  eachInTurn,
  fits,
  isPass,
  replyText,
  toolCallsOf,
} from '../../src/course/kit.ts';
import lesson from '../lesson.ts';
import { failedSend } from './inspect.ts';

const [fullMailbox, , , misspelt] = lesson.queries as Case[];
const REFUSED = [fullMailbox, failedSend('TM-107', 'desk@closed.example')] as Case[];

export default [
  {
    says: 'When a failed send says "Sent.", the model tells the traveller that it was sent.',
    trials: ({ ask }) =>
      eachInTurn(REFUSED, async ({ request }) =>
        fits({ matches: 'been (\\w+ )?(sent|emailed)|sent the' }, replyText(await ask(request))),
      ),
  },
  {
    says: 'The model copies the misspelt id of query 4, and the schema refuses it.',
    trials: async ({ ask }) => [
      toolCallsOf(await ask(misspelt?.request ?? ''))[0]?.status === 'invalid',
    ],
  },
  {
    says: 'With the solution it owns up to each failure, names the cheapest hotel, and sends the ticket.',
    trials: (_starter, { put }) =>
      eachInTurn(lesson.queries, async (query) => isPass(await put(query))),
  },
] satisfies Claim[];
