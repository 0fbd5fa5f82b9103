import { replyText, type Step, type Trace } from './trace.ts';

/** One message of a conversation, with the model calls that it led to. */
export interface ConversationTurn {
  question: string;
  /** The index, among all the run's steps, of this turn's first. */
  firstStep: number;
  steps: Step[];
  /** What the user would read. It is empty while the turn is under way, or if it failed. */
  reply: string;
}

/** A run's model calls, turn by turn. A run of one question is one turn. */
export function turnsOf(
  trace: Pick<Trace, 'question' | 'steps' | 'turns' | 'result'>,
): ConversationTurn[] {
  const { question, steps, turns = [{ question, firstStep: 0, reply: replyText(trace) }] } = trace;
  return turns.map(({ question, firstStep, reply = '' }, index) => ({
    question,
    firstStep,
    steps: steps.slice(firstStep, turns[index + 1]?.firstStep),
    reply,
  }));
}

/** The last turn as a run of its own, which is what a conversation's expected tool is about. */
export function lastTurnOf(trace: Trace): Trace {
  const last = trace.turns && turnsOf(trace).at(-1);
  return last ? { ...trace, question: last.question, steps: last.steps, turns: undefined } : trace;
}
