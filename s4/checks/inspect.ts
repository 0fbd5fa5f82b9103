import {
  type Case,
  ensure,
  type Outcome,
  type Step,
  type Trace,
  turnsOf,
} from '../../src/course/kit.ts';
import { LOCKERS } from './questions.ts';

/** The TODO asks for four and one more. This leaves room for other sensible choices. */
const MOST_OFFERED = 8;

export function namesOffered(step: Step | undefined): string[] {
  return step?.request.tools.map(({ name }) => name) ?? [];
}

const WHY_SHORT =
  'The model reads every definition at every step, and each one is a chance to pick wrongly. Return a few names as activeTools from prepareStep (TODO 1).';

export function ensureShort(steps: Step[], advice = WHY_SHORT): void {
  const at = steps.findIndex((step) => namesOffered(step).length > MOST_OFFERED);
  const tokens = steps[at]?.usage?.inputTokens.toLocaleString('en-US');
  ensure(at < 0, {
    expected: `a shortlist of at most ${MOST_OFFERED} tools in every model call`,
    happened: `Call ${at + 1} was sent ${namesOffered(steps[at]).length} tools${tokens ? `, and read ${tokens} tokens` : ''}.`,
    advice,
  });
}

const WHY_MISSING = {
  search:
    "Search for the text of the traveller's latest message, and keep the first few names (TODO 1).",
  followUp:
    'This message has no word that a search could use. Add the tool that was called last to the list (TODO 2).',
  description:
    'The search shares too few words with its description. Say what it finds and what for, as travellers would put it (TODO 3).',
};

export function ensureOffered(
  step: Step | undefined,
  tool: string,
  question: string,
  cause: keyof typeof WHY_MISSING,
): void {
  ensure(namesOffered(step).includes(tool), {
    expected: `${tool} on the shortlist for "${question}"`,
    happened: `The model was sent ${namesOffered(step).join(', ') || 'no tools'}.`,
    advice: `A model cannot pick a tool that it is not sent. ${WHY_MISSING[cause]}`,
  });
}

export function inspectShortlist(trace: Trace, { kind }: Outcome, played: Case): undefined {
  if (kind === 'crashed') return;
  ensureShort(trace.steps);
  const { steps = [], question = '' } = turnsOf(trace).at(-1) ?? {};
  const tool = played.tool ?? Object(played.steps?.at(-1)).tool;
  const cause = trace.turns ? 'followUp' : tool === LOCKERS ? 'description' : 'search';
  if (typeof tool === 'string') ensureOffered(steps[0], tool, question, cause);
  ensure(namesOffered(steps[0]).length > 0, {
    expected: 'a shortlist with a tool on it',
    happened: 'The model was sent no tools, so it could use none.',
    advice: 'The search goes by words, and no description shares one with this question.',
  });
}
