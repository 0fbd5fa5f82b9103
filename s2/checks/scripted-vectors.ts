// Code is checked on vectors made to order, so that any sensible floor passes on any machine.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  type AgentModule,
  type CodeCheck,
  defineEmbedding,
  embeddings,
  type Submission,
} from '../../src/course/kit.ts';
import { type Passage, POLICIES } from '../policies.ts';
import { COVERED } from './questions.ts';

export interface PolicyModule extends AgentModule {
  findPassage(question: string): Promise<Passage | undefined>;
}

export const UNEMBEDDABLE = 'May I bring a harp?';

/** One axis for each passage. A question leans most to its own, and also to the first and last. */
function vectorOf(text: string): number[] {
  const asked = COVERED.find(({ request }) => text.includes(request));
  const leanings = POLICIES.map((passage, at): number => {
    if (!asked) return text.includes(passage.text) ? 1 : 0.01;
    if (passage.source === asked.source) return 0.85;
    return at === 0 || at === POLICIES.length - 1 ? 0.36 : 0;
  });
  const squares = leanings.reduce((sum, leaning) => sum + leaning ** 2, 0);
  return [...leanings, Math.sqrt(Math.max(0, 1 - squares))];
}

/** A check whose `run` also gets the list of texts that are embedded while it runs. */
export function onScriptedVectors(
  name: string,
  todo: number,
  run: (submission: Submission<PolicyModule>, embedded: string[]) => Promise<void>,
): CodeCheck<PolicyModule> {
  return {
    name,
    todo,
    async run({ play, ...submission }) {
      const embedded: string[] = [];
      const model = defineEmbedding('toolschool', 'scripted', async ({ values }) => {
        if (values.includes(UNEMBEDDABLE)) throw new Error('The embedding model is down.');
        embedded.push(...values);
        return { embeddings: values.map(vectorOf), warnings: [] };
      });
      return (await embeddings()).withEmbedding(model, async () => {
        // A second copy of the code, since the first may hold a real model's vectors.
        const url = `${pathToFileURL(join(submission.folder, 'agent.ts'))}?scripted`;
        const module: PolicyModule = await import(url);
        const playCopy: typeof play = (question, script) =>
          play(question, script, { code: module.answer });
        return run({ ...submission, module, play: playCopy }, embedded);
      });
    },
  };
}
