import { readFileSync } from 'node:fs';
import { testOnStandIn } from '../../src/testing/kit.ts';
import { COVERED, NOT_COVERED, SHOWN } from './questions.ts';

const recorded = new Map(
  JSON.parse(readFileSync(new URL('../recordings/embeddings.json', import.meta.url), 'utf8'))
    .vectors,
);

testOnStandIn(
  's2',
  [...SHOWN, ...COVERED, ...NOT_COVERED].map(({ request }) => ({
    asks: request,
    needs: [{ about: /polic/i, args: { question: request } }],
  })),
  { embed: (text) => recorded.get(text) },
);
