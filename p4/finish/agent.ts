import { ToolLoopAgent } from 'ai';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { evaluate, type Report, scoredBy } from '../evaluate.ts';
import { EXAMPLES, HELD_OUT } from '../requests.ts';

// 1: a description that is already right   2: a poor one
const QUERY_TO_RUN = 1;

export const agent = new ToolLoopAgent({
  model,
  instructions:
    'You improve the description of a weather tool. ' +
    'Reply with the new description only, in one sentence.',
});

async function rewrite(description: string, example: string): Promise<string> {
  const prompt = `The tool says: "${description}"\nRewrite that so it also covers questions like: "${example}"`;
  return (await agent.generate({ prompt })).text.trim();
}

/** Tries to improve getWeather's description. There is one round for each example. */
export async function answer(description: string): Promise<Report> {
  let best = await evaluate(description, HELD_OUT);
  const scores = [best.score];

  for (const { request } of EXAMPLES) {
    // TODO 1, done: no draft can beat a full score, so another round would only cost.
    if (best.score === best.outOf) break;

    const draft = await evaluate(await rewrite(best.description, request), HELD_OUT);
    scores.push(draft.score);

    // TODO 2, done: on a tie the older one stays, since nothing shows that the change helped.
    if (draft.score > best.score) best = draft;
  }
  return { scoredBy, scores, best };
}

await run(import.meta.url, answer, QUERY_TO_RUN);
