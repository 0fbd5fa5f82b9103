import { isRecord } from '../../src/base/json.ts';
import { connectEmbedding } from '../../src/model/embedding.ts';
import { RECORDED_EMBEDDINGS } from '../../src/model/embedding-for-course.ts';
import { recordEmbeddings } from '../../src/model/embedding-recording.ts';
import type { Recording } from '../../src/trace/recording.ts';
import { toolCallsOf } from '../../src/trace/trace.ts';
import { POLICIES } from '../policies.ts';
import { BIKE, COVERED, NOT_COVERED, SHOWN } from './questions.ts';

/** Keeps all-minilm's vector for each text that a replay or an offline check will embed. */
export async function recordVectors({ runs }: Recording): Promise<void> {
  const searched = runs
    .flatMap(toolCallsOf)
    .flatMap(({ input }) => (isRecord(input) ? Object.values(input).map(String) : []));
  await recordEmbeddings(RECORDED_EMBEDDINGS, await connectEmbedding('ollama'), [
    ...POLICIES.map(({ text }) => text),
    ...[...SHOWN, ...COVERED, ...NOT_COVERED].map(({ request }) => request),
    BIKE,
    ...searched,
  ]);
}
