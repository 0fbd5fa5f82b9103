import { count, duration } from '../base/phrases.ts';
import type { Outcome } from '../judge/outcome.ts';
import type { Source } from '../model/connection.ts';
import { replyText, type Trace, timeOf, toolCallsOf, usageOf } from '../trace/trace.ts';
import { color, paragraph } from './terminal/text.ts';

/** JSON would show NaN as null, and hide the bug that made it. */
export function resultText(result: unknown): string {
  const marked = JSON.stringify(
    result,
    (_key, value) => (Number.isNaN(value) ? '\0NaN' : value),
    2,
  );
  return marked.replaceAll('"\\u0000NaN"', 'NaN');
}

export function renderReply(trace: Trace): string | undefined {
  if (trace.failure) return undefined;
  const { result } = trace;
  if (result !== undefined && typeof result !== 'string') {
    return `${color.bold('Result')}\n${paragraph(resultText(result), { lead: '  ' })}`;
  }
  return renderReplyText(replyText(trace), trace.source);
}

export function renderReplyText(reply: string, source: Source): string {
  const text = reply.trim();
  const why =
    source.kind === 'offline'
      ? '(none: the offline router picks tools and writes no text)'
      : '(none)';
  return `${color.bold('Reply')}\n${paragraph(text || why, { lead: '  ', paint: text ? undefined : color.dim })}`;
}

export function renderTotals(trace: Trace): string {
  const { inputTokens, outputTokens } = usageOf(trace);
  const isReplay = trace.source.kind === 'recording';
  return [
    count(trace.steps.length, 'model call'),
    count(toolCallsOf(trace).length, 'tool call'),
    `${count(inputTokens, 'token')} in`,
    `${outputTokens} out`,
    `${isReplay ? 'calls took ' : ''}${duration(timeOf(trace))}`,
  ].join(' · ');
}

/** A question of the learner's own has nothing to be compared with, so it earns no tick. */
export function renderOutcome(
  { kind, happened, expected, advice }: Outcome,
  isJudged: boolean,
): string {
  if (kind === 'pass' && !isJudged) return paragraph(happened, { lead: '· ' });
  if (kind === 'pass') return paragraph(happened, { lead: '✓ ', paint: color.green });
  if (kind === 'needs-live') return paragraph(happened, { lead: '? ', paint: color.yellow });
  return [
    paragraph(expected ? `Expected ${expected}.\n${happened}` : happened, {
      lead: '✗ ',
      paint: color.red,
    }),
    ...(advice ? [paragraph(advice, { lead: '  ' })] : []),
  ].join('\n');
}
