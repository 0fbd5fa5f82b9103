import { createHash } from 'node:crypto';
import { isRecord, sortedJson } from '../../base/json.ts';
import { FILE_LIMITS } from '../../base/limits.ts';
import { count } from '../../base/phrases.ts';
import type { ToolSpec } from '../../model/request.ts';
import type { Catalogue } from '../../trace/ask-once.ts';
import type { Case, HistoryMessage } from '../case.ts';
import { rowChecker } from '../check-row.ts';
import { type CaseRow, NO_LABEL } from '../fields.ts';
import { hasLabel, toolsOfLabel } from '../label.ts';
import { callsIn, doubtAbout, type LoggedTurn, textOfTurn } from './log-turns.ts';
import type { Conversation } from './read-log.ts';

export interface LoggedCases {
  cases: Case[];
  /** Whatever was left out or changed, each as a sentence. */
  remarks: string[];
}

/** Each case repeats its history, so a long conversation would grow with the square of its length. */
const MOST_EARLIER_TURNS = 200;

function messageOfTurn(turn: LoggedTurn): HistoryMessage {
  const isText = turn.content.every(({ type }) => type === 'text');
  return { role: turn.role, content: isText ? textOfTurn(turn) : turn.content };
}

/** The labels that a reply could give, best first, each with what it loses. */
function labelsOf(
  reply: LoggedTurn | undefined,
  tools: ToolSpec[],
): { label: CaseRow; loss?: string }[] {
  if (reply?.role !== 'assistant') return [{ label: { tool: NO_LABEL } }];
  const doubt = doubtAbout(reply, tools);
  if (doubt) return [{ label: { tool: NO_LABEL }, loss: `Written with no label, as ${doubt}` }];
  const calls = callsIn(reply).map((part) => {
    const hasArgs = !isRecord(part.input) || Object.keys(part.input).length > 0;
    return hasArgs ? { tool: part.toolName, args: part.input } : { tool: part.toolName };
  });
  const labelOf = (list: CaseRow[]): CaseRow =>
    list.length > 1 ? { calls: list } : (list[0] ?? { tool: null });
  return [
    { label: labelOf(calls) },
    {
      label: labelOf(calls.map(({ tool }) => ({ tool }))),
      loss: 'Written without arguments, as the logged ones do not fit the tool',
    },
    {
      label: { tool: NO_LABEL },
      loss: 'Written with no label, as the reply called a tool that is not in TOOLS',
    },
  ];
}

/** The same for two conversations that differ only in the ids of their calls. */
export function fingerprint(before: string, turn: LoggedTurn): string {
  const parts = turn.content.map((part) => ({ ...part, toolCallId: undefined }));
  return createHash('sha256')
    .update(before + turn.role + sortedJson(parts))
    .digest('base64');
}

/** The case for the user's turn at `at`, and what had to be given up. */
function caseAt(
  turns: LoggedTurn[],
  at: number,
  tools: ToolSpec[],
  check: ReturnType<typeof rowChecker>,
): { made?: Case; loss?: string } {
  if (at > MOST_EARLIER_TURNS)
    return { loss: `Left out, as over ${MOST_EARLIER_TURNS} turns come before it` };
  const soFar = turns.slice(0, at + 1);
  if (soFar.some(({ content }) => content.some(({ type }) => type === 'attachment')))
    return { loss: 'Left out, as the conversation holds an image or a file' };
  const history = soFar.map(messageOfTurn);
  const request = String(history.pop()?.content);
  if (request.length > FILE_LIMITS.requestLength)
    return { loss: `Left out, as it is over ${count(FILE_LIMITS.requestLength, 'character')}` };
  for (const { label, loss } of labelsOf(turns[at + 1], tools)) {
    const { case: made } = check({ request, history, ...label });
    if (made) return { made, loss };
  }
  return { loss: 'Left out, as its history has a call with no result, or a result with no call' };
}

/** One case for each thing that a user said, labelled with what the model did next. */
export function casesFromLog(conversations: Conversation[], loaded: Catalogue): LoggedCases {
  const check = rowChecker(loaded.tools);
  const cases = new Map<string, Case>();
  // For each remark, the first place of each request that it is about.
  const remarks = new Map<string, Map<string, string>>();
  const remark = (text: string, key: string, place: string): void => {
    const places = remarks.get(text) ?? new Map();
    remarks.set(text, places.set(key, places.get(key) ?? place));
  };

  function addCase(conversation: LoggedTurn[], at: number, key: string, place: string): void {
    const outcome = caseAt(conversation, at, loaded.tools, check);
    if (outcome.loss) remark(outcome.loss, key, place);
    const [made, known] = [outcome.made, cases.get(key)];
    if (!made) return;
    if (!known || !hasLabel(known)) cases.set(key, made);
    else if (hasLabel(made) && String(toolsOfLabel(made)) !== String(toolsOfLabel(known)))
      remark('Logged again with another tool, and the first label is kept', key, place);
  }

  let hasOtherInstructions = false;
  for (const { place, turns, problem } of conversations) {
    const spoken = turns.filter(({ role }) => role !== 'system');
    hasOtherInstructions ||= turns.some(
      (turn) => turn.role === 'system' && !loaded.instructions?.includes(textOfTurn(turn).trim()),
    );
    if (!spoken.some(({ role }) => role === 'user'))
      remark(`Left out: ${problem ?? 'no message from a user'}`, place, place);
    let key = '';
    for (const [at, turn] of spoken.entries()) {
      key = fingerprint(key, turn);
      if (turn.role === 'user') addCase(spoken, at, key, place);
    }
  }

  const sentences = [...remarks].map(([text, places]) => {
    const [first] = places.values();
    return `${text} (${first}${places.size > 1 ? `, and ${places.size - 1} more` : ''}).`;
  });
  const aboutInstructions =
    "The log's system prompt is not in the cases. The lab sends the instructions of TOOLS, so give it your agent or a saved request.";
  return {
    cases: [...cases.values()],
    remarks: hasOtherInstructions ? [...sentences, aboutInstructions] : sentences,
  };
}
