import { asText } from '../../base/json.ts';
import { count, shorten } from '../../base/phrases.ts';
import { requestKey } from '../../model/request.ts';
import { findRecordedRun, readRecording, recordingSource } from '../../trace/recording.ts';
import { replyText, type Trace, toolCallsOf, usageOf } from '../../trace/trace.ts';
import { color, paragraph, sideBySide } from '../../views/terminal/text.ts';
import type { LoadedLesson } from '../lesson.ts';

type Run = Pick<Trace, 'steps' | 'result' | 'failure'>;

/** What the lesson's code gave back, which is not always the model's last word. */
function endingOf(run: Run): string {
  if (run.failure) return `It failed: ${shorten(run.failure.message.split('\n')[0] ?? '', 160)}`;
  if (typeof run.result === 'object') return shorten(asText(run.result), 320);
  const reply = replyText(run);
  return reply ? `"${shorten(reply, 160)}"` : '(no reply)';
}

function movesOf(run: Run): string[] {
  const calls = toolCallsOf(run).flatMap(({ name, input, output, error }) => [
    `→ ${name} ${asText(input)}`,
    ...(error || output !== undefined
      ? [`← ${shorten(error ? `error: ${error}` : asText(output), 100)}`]
      : []),
  ]);
  const { inputTokens, outputTokens } = usageOf(run);
  return [
    ...calls,
    endingOf(run),
    ...(inputTokens ? [`${count(inputTokens, 'token')} in, ${outputTokens} out`] : []),
  ];
}

/** A run next to the recorded run of the same question: the starter's, unless one matches it. */
export function renderBesideRecording(
  lesson: LoadedLesson,
  trace: Trace,
  isEdited: boolean,
): string | undefined {
  const recording = readRecording(lesson);
  const isPlayer = trace.source.kind === 'you';
  const [before, solution] = (['start', 'finish'] as const).map(
    (variant) => recording && findRecordedRun(recording, { ...trace, variant }),
  );
  const asked = (run: Pick<Trace, 'turns'>): string =>
    JSON.stringify(run.turns?.map(({ question }) => question));
  if (!recording || !before || asked(before) !== asked(trace)) {
    return isPlayer ? paragraph('No model was recorded on this question.') : undefined;
  }

  const firstRequest = (run?: Pick<Trace, 'steps'>): string | undefined =>
    run?.steps[0] && requestKey(run.steps[0].request);
  const candidates = isEdited ? [solution, before] : [before];
  const sawTheSame = candidates.find((run) => firstRequest(run) === firstRequest(trace));
  const recorded = isPlayer ? (sawTheSame ?? before) : before;
  const source = recordingSource(recording);
  const notes: string[] = [];
  if (isPlayer && !sawTheSame) notes.push("The model read the starter's wording, not your edit.");
  if (!isPlayer && source.id !== trace.source.id) {
    notes.push('The two models differ, so the edit may not be the cause of a difference.');
  }
  const [was, is] = [recorded, trace].map((run) => run.steps[0]?.usage?.inputTokens);
  if (source.id === trace.source.id && was && is && was !== is) {
    const change = `${count(Math.abs(is - was), 'token')} ${is > was ? 'more' : 'less'}`;
    notes.push(`The edit costs ${change} on each model call (counted: ${was}, then ${is}).`);
  }
  return [
    color.bold(isPlayer ? "Your moves beside a model's" : 'Before and after the edit'),
    sideBySide(
      [`${isPlayer ? '' : 'The starter: '}${source.label}`],
      [`${isPlayer ? '' : 'Now: '}${trace.source.label}`],
    ),
    sideBySide(['─'.repeat(37)], ['─'.repeat(37)]),
    sideBySide(movesOf(recorded), movesOf(trace)),
    ...notes.map((text) => paragraph(text, { lead: '  ' })),
  ].join('\n');
}
