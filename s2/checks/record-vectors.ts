import { embeddings, isRecord, type Trace, toolCallsOf } from '../../src/course/kit.ts';
import { POLICIES } from '../policies.ts';
import { BIKE, COVERED, NOT_COVERED, SHOWN } from './questions.ts';

/** Keeps all-minilm's vector for each text that a replay or an offline run will embed. */
export async function recordVectors({ runs }: { runs: Pick<Trace, 'steps'>[] }): Promise<void> {
  const searched = runs
    .flatMap(toolCallsOf)
    .flatMap(({ input }) => (isRecord(input) ? Object.values(input).map(String) : []));
  await (await embeddings()).recordVectorsOf([
    ...POLICIES.map(({ text }) => text),
    ...[...SHOWN, ...COVERED, ...NOT_COVERED].map(({ request }) => request),
    BIKE,
    ...searched,
  ]);
}
