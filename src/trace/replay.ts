import { ModelError } from '../base/errors.ts';
import { type CallFacts, type Connection, withFacts } from '../model/connection.ts';
import { defineModel, type Model, replyOf } from '../model/define-model.ts';
import { neutralContent, withNeutralNames } from '../model/hide-names.ts';
import type { ModelRequest } from '../model/request.ts';
import { messagesOf, requestKey, requestOf } from '../model/request.ts';
import { describeChanges } from './changes.ts';
import { type Recording, recordingSource } from './recording.ts';
import type { Step } from './trace.ts';

/** Each recorded call under the key of its request, with the names that the model saw. */
export function recordedSteps({ runs }: Recording): Map<string, Step> {
  const steps = runs.flatMap(({ steps, namesHidden }) =>
    steps.map((step): Step => {
      if (!namesHidden) return step;
      const content = neutralContent(step.content, step.request.tools);
      return { ...step, request: withNeutralNames(step.request), content };
    }),
  );
  return new Map(steps.map((step) => [requestKey(step.request), step]));
}

/** What a replay needs of one model call. */
export interface RecordedCall
  extends Pick<Step, 'request' | 'content' | 'stopReason' | 'usage'>,
    Pick<CallFacts, 'ms' | 'wire' | 'split' | 'modelVersion'> {
  /** What the service said in place of a reply. */
  refusal?: ModelError;
}

function questionIn(request: ModelRequest): string | undefined {
  return messagesOf(request).find(({ role }) => role === 'user')?.text;
}

function whyNotRecorded(request: ModelRequest, alike: RecordedCall[] = []): string {
  const [changes] = alike
    .map((call) => describeChanges(call.request, request))
    .sort((a, b) => a.length - b.length);
  if (!changes) return 'This request was never recorded, nor any with the same question.';
  return [
    'This request was never recorded. It differs from the nearest one:',
    ...changes.map((change) => `- ${change}`),
  ].join('\n');
}

/** A real model's replies, given back for the very same requests and for no others. */
export function replayModel(calls: RecordedCall[], errorFor: (cause: string) => ModelError): Model {
  const byKey = new Map(calls.map((call) => [requestKey(call.request), call]));
  const byQuestion = new Map<string | undefined, RecordedCall[]>();
  for (const call of calls) {
    const question = questionIn(call.request);
    const alike = byQuestion.get(question) ?? [];
    byQuestion.set(question, alike);
    alike.push(call);
  }
  return defineModel({ provider: 'toolschool', modelId: 'recording' }, async (options) => {
    const request = requestOf(options);
    const call = byKey.get(requestKey(request));
    if (!call) throw errorFor(whyNotRecorded(request, byQuestion.get(questionIn(request))));
    if (call.refusal) throw call.refusal;
    const { content, stopReason, usage, ms, wire, split, modelVersion } = call;
    const reply = replyOf(content, usage?.inputTokens, usage?.outputTokens);
    reply.finishReason.unified = stopReason;
    return withFacts(reply, { ms, wire, split, modelVersion });
  });
}

/** A lesson's recording, as a model. */
export function replay(recording: Recording): Connection {
  const fix =
    'A recording answers only the very same request, so new wording needs a live model: run it without --recorded. "npm run doctor" shows how to get one.';
  const model = replayModel(
    [...recordedSteps(recording).values()],
    (cause) => new ModelError(cause, fix),
  );
  return { model, source: recordingSource(recording), clock: new Date(recording.recordedAt) };
}
