// A correct gate, and the broken ones that a learner's tests must catch.
import type { Assistant, Gate, GateResult, Guardrail, Topic } from '../gate.ts';
import { refuseRealCall } from './no-model.ts';

const REAL: Guardrail & Assistant = { generate: refuseRealCall };

async function topicOf(prompt: string, guardrail = REAL as Guardrail): Promise<Topic | undefined> {
  try {
    return (await guardrail.generate({ prompt })).output.topic;
  } catch {
    return undefined;
  }
}

async function allow(prompt: string, tripMate = REAL as Assistant): Promise<GateResult> {
  return { allowed: true, reply: (await tripMate.generate({ prompt })).text };
}

function gateAllowing(allows: (topic?: Topic) => boolean): Gate {
  return async (question, guardrail, tripMate) =>
    allows(await topicOf(question, guardrail)) ? allow(question, tripMate) : { allowed: false };
}

export const correct = gateAllowing((topic) => topic === 'travel');
export const allowsAll = gateAllowing(() => true);
export const blocksAll = gateAllowing(() => false);
export const inverted = gateAllowing((topic) => topic === 'other');

export const callsTripMateFirst: Gate = async (question, guardrail, tripMate) => {
  const result = await allow(question, tripMate);
  return (await topicOf(question, guardrail)) === 'travel' ? result : { allowed: false };
};
