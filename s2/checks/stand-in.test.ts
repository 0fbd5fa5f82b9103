import { readFileSync } from 'node:fs';
import { RECORDED_EMBEDDINGS } from '../../src/model/embedding-for-course.ts';
import { testOnStandIn } from '../../src/testing/stand-in.ts';
import { COVERED, NOT_COVERED, SHOWN } from './questions.ts';

const recorded = new Map(JSON.parse(readFileSync(RECORDED_EMBEDDINGS, 'utf8')).vectors);

testOnStandIn(
  's2',
  [...SHOWN, ...COVERED, ...NOT_COVERED].map(({ request }) => ({
    asks: request,
    needs: [{ about: /polic/i, args: { question: request } }],
  })),
  // As long as a replay's vectors, since tests share the solution and the vectors that it keeps.
  { embed: (text) => [...recorded.get(text), 0] },
);
