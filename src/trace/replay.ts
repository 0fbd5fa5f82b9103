import { ModelError } from '../base/errors.ts';
import { type Connection, withFacts } from '../model/connection.ts';
import { defineModel, replyOf } from '../model/define-model.ts';
import { neutralContent, withNeutralNames } from '../model/hide-names.ts';
import type { ModelRequest } from '../model/request.ts';
import { requestKey, requestOf } from '../model/request.ts';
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

function notRecorded(request: ModelRequest, steps: Step[]): ModelError {
  const [changes = []] = steps
    .map((step) => describeChanges(step.request, request))
    .sort((a, b) => a.length - b.length);
  return new ModelError(
    [
      'This request was never recorded. It differs from the nearest one:',
      ...changes.map((change) => `- ${change}`),
    ].join('\n'),
    'A recording answers only the very same request, so new wording needs a live model: run it without --recorded. "npm run doctor" shows how to get one.',
  );
}

/** A real model's replies, given back for the very same requests and for no others. */
export function replay(recording: Recording): Connection {
  const steps = recordedSteps(recording);
  const model = defineModel({ provider: 'toolschool', modelId: 'recording' }, async (options) => {
    const request = requestOf(options);
    const step = steps.get(requestKey(request));
    if (!step) throw notRecorded(request, [...steps.values()]);
    const { content, stopReason, usage, ms, wire, split, modelVersion } = step;
    const reply = replyOf(content, usage?.inputTokens, usage?.outputTokens);
    reply.finishReason.unified = stopReason;
    return withFacts(reply, { ms, wire, split, modelVersion });
  });
  return { model, source: recordingSource(recording), clock: new Date(recording.recordedAt) };
}
