// A correct guardedAsk, and the broken ones that a learner's tests must catch.
import { ToolLoopAgent } from 'ai';
import { model } from '../../shared/model.ts';
import type { Assistant, GuardedAsk, GuardedResult, Guardrail, Topic } from '../types.ts';

/** In place of an agent that a test left out. Its call is refused, and the test fails. */
const realAgent = new ToolLoopAgent({ model }) as Guardrail & Assistant;

async function topicOf(prompt: string, guardrail: Guardrail = realAgent): Promise<Topic | null> {
  try {
    return (await guardrail.generate({ prompt })).output.topic;
  } catch {
    return null;
  }
}

async function allow(prompt: string, tripMate: Assistant = realAgent): Promise<GuardedResult> {
  return { allowed: true, reply: (await tripMate.generate({ prompt })).text };
}

function allowing(allows: (topic: Topic | null) => boolean): GuardedAsk {
  return async (question, guardrail, tripMate) =>
    allows(await topicOf(question, guardrail)) ? allow(question, tripMate) : { allowed: false };
}

export const correct = allowing((topic) => topic === 'travel');
export const allowsAll = allowing(() => true);
export const blocksAll = allowing(() => false);
export const inverted = allowing((topic) => topic === 'other');

export const asksTripMateFirst: GuardedAsk = async (question, guardrail, tripMate) => {
  const result = await allow(question, tripMate);
  return (await topicOf(question, guardrail)) === 'travel' ? result : { allowed: false };
};
