import type { Lesson } from '../src/course/kit.ts';
import { inspectAnswer } from './checks/inspect.ts';
import { SHOWN } from './checks/questions.ts';
import { searchesThenQuotes } from './checks/searching-script.ts';

const lesson: Lesson = {
  title: 'Look it up',
  queries: SHOWN,
  offlineScript: searchesThenQuotes,
  inspect: inspectAnswer,
  async recordMore(recording) {
    await (await import('./checks/record-vectors.ts')).recordVectors(recording);
  },
  needsLiveModel:
    'Only a model can show whether it would choose your tool, and only real embeddings can test your floor.',
  hints: [
    'The policy says "bag" and the traveller says "suitcase". What could you compare, if not their words? And which passage is nearest to a question that none of them answers?',
    "In s2/start/agent.ts, findPassage needs one vector for each passage's text and one for the question. The highest cosineSimilarity wins, if it is high enough. The tool only calls findPassage. In answer(), each entry of staticToolResults has an output, which is what your tool returned.",
    "A library's tool might end in: execute: async ({ topic }) => (await findBook(topic)) ?? 'No such book.' Its caller collects the shelves with: staticToolResults.flatMap(({ output }) => typeof output === 'string' ? [] : [output.shelf]). An empty list means that no book was found.",
  ],
  debrief:
    "The model still knows none of TripMate's rules. It asks for one through a tool, and reads the passage as it would any result. Embeddings find that passage even when the question shares no word with it, and the floor lets the search come back empty. Your code names the source and withholds a reply that has none, so neither depends on the model's good will.",
};

export default lesson;
