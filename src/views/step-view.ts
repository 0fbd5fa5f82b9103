import { asText } from '../base/json.ts';
import { count, duration, shorten } from '../base/phrases.ts';
import { instructionsOf, messagesOf } from '../model/request.ts';
import type { Decision } from '../router/index.ts';
import { describeOrigin, originsOf } from '../trace/provenance.ts';
import { MAX_TOOL_OUTPUT_CHARACTERS } from '../trace/tidy.ts';
import type { Step, ToolCall, Trace } from '../trace/trace.ts';
import { turnsOf } from '../trace/turns.ts';
import { color, paragraph } from './terminal/text.ts';
import { renderTools } from './tools-view.ts';

const LONGEST_RESULT = 400;

export function renderEvidence({ ranking, evidence, status, reason, question }: Decision): string {
  const rows = ranking
    .filter(({ score }) => score > 0)
    .slice(0, 5)
    .map(({ tool }) => {
      const words = evidence.words.filter((match) => match.tool === tool).map(({ word }) => word);
      return `${tool} matched: ${[...new Set(words)].join(', ')}`;
    });
  const asks = question ? ` It would ask: ${question}` : '';
  return [...rows, `${status}: ${reason}${asks}`]
    .map((row) => paragraph(row, { lead: '  ' }))
    .join('\n');
}

function renderResult({ status, output, error, shown }: ToolCall): string {
  if (status === 'done') {
    const notes = [
      shown !== undefined && `The model reads only: ${shorten(shown, LONGEST_RESULT)}`,
      (shown ?? asText(output)).length > MAX_TOOL_OUTPUT_CHARACTERS &&
        `The course sends the model only the first ${count(MAX_TOOL_OUTPUT_CHARACTERS, 'character')} of a result. The AI SDK alone would send it all.`,
    ];
    const lines = [shorten(asText(output), LONGEST_RESULT) || '(nothing)', ...notes];
    return paragraph(lines.filter(Boolean).join('\n'), { lead: '  ← ', paintLead: color.green });
  }
  const why = {
    failed: `error: ${error}`,
    invalid: `not run: ${error}`,
    denied: error ? `not run, and the model was told: ${error}` : 'not run: permission was refused',
    dropped: 'not run: middleware removed this call',
    'awaiting-approval': 'waits for approval',
    'not-run': 'handed to your code, since the tool has no execute',
  }[status];
  return paragraph(shorten(why, LONGEST_RESULT), { lead: '  ← ', paint: color.yellow });
}

function renderCall(call: ToolCall, step: Step): string[] {
  const origins = originsOf(call, step).map((origin) =>
    paragraph(`${origin.parameter}: ${describeOrigin(origin)}`, {
      lead: '      ',
      paint: origin.from === 'nowhere' ? color.yellow : color.dim,
    }),
  );
  const unquoted = [...new Set(call.unquoted)].map(
    (name) =>
      `${name} came in quotes, and the course read it as a number. The AI SDK alone would refuse the call, so in your own app write: ${name}: z.coerce.number()`,
  );
  const changed = call.ranWith
    ? [`execute got ${shorten(asText(call.ranWith), LONGEST_RESULT)}`]
    : [];
  return [
    paragraph(`${call.name} ${shorten(asText(call.input), LONGEST_RESULT)}`, {
      lead: '  → ',
      paint: color.cyan,
    }),
    ...origins,
    ...[...unquoted, ...changed].map((text) =>
      paragraph(text, { lead: '      ', paint: color.dim }),
    ),
    renderResult(call),
  ];
}

/** In a workflow, each call has a prompt of its own, which the head of the run does not show. */
function renderOwnPrompt(trace: Trace, { request }: Step, question: string): string[] {
  const firstRequest = trace.steps[0]?.request ?? request;
  const prompt = messagesOf(request).findLast(({ role }) => role === 'user')?.text;
  const isSameAgent = instructionsOf(request) === instructionsOf(firstRequest);
  const rows = [
    isSameAgent ? '' : `instructions: ${instructionsOf(request) || '(none)'}`,
    prompt && prompt !== question ? `prompt: ${prompt}` : '',
  ];
  const lines = rows
    .filter(Boolean)
    .map((row) => paragraph(shorten(row, 300), { lead: '  ', paint: color.dim }));
  const tools = JSON.stringify(request.tools);
  const firstWithThem = trace.steps.find((step) => JSON.stringify(step.request.tools) === tools);
  const toolsAreNew = request !== firstRequest && request === firstWithThem?.request;
  return toolsAreNew && request.tools.length > 0
    ? [...lines, renderTools(request.tools, trace.namesHidden)]
    : lines;
}

export function renderStep(trace: Trace, index: number): string {
  const step = trace.steps[index];
  if (!step) return '';
  const turn = turnsOf(trace).find(({ steps }) => steps.includes(step));
  const messages = step.request.prompt.filter(({ role }) => role !== 'system');
  const thinking = step.thinkingTokens ? ` (${step.thinkingTokens} thinking)` : '';
  const facts = [
    `stop reason: ${step.stopReason}`,
    step.usage && `${step.usage.inputTokens} in, ${step.usage.outputTokens} out${thinking}`,
    duration(step.ms),
  ];
  // The last text of a finished turn is shown as its reply, unless the code returned something else.
  const isReply = trace.turns
    ? step === turn?.steps.at(-1) && step.text === turn.reply
    : index === trace.steps.length - 1 &&
      trace.ms > 0 &&
      trace.result === undefined &&
      !trace.failure;
  // It has neither a time nor an error until it comes back.
  const status = step.error
    ? 'no reply'
    : step.ms === 0
      ? 'still under way when your code ended'
      : facts.filter(Boolean).join(' · ');
  const version = step.modelVersion && index === 0 ? [`answered by ${step.modelVersion}`] : [];
  return [
    `${color.bold(`Model call ${index + 1}`)}  ${color.dim(status)}`,
    ...version.map((text) => paragraph(text, { lead: '  ', paint: color.dim })),
    ...(trace.turns ? [color.dim(`  it was sent ${count(messages.length, 'message')}`)] : []),
    ...renderOwnPrompt(trace, step, turn?.question ?? trace.question),
    ...(step.decision ? [renderEvidence(step.decision)] : []),
    ...(step.text.trim() && !isReply
      ? [paragraph(shorten(step.text.trim(), 800), { lead: '  wrote: ', paintLead: color.dim })]
      : []),
    ...step.toolCalls.flatMap((call) => renderCall(call, step)),
  ].join('\n');
}
