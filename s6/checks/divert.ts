import type { LanguageModelV4StreamPart as StreamPart } from '@ai-sdk/provider';
import { currentRun, type Model, UserError } from '../../src/course/kit.ts';

const diverted = new WeakSet<Model>();

/** The course's models fail by breaking their stream, which a route's onError would never see. */
function withErrorPart(stream: ReadableStream<StreamPart>): ReadableStream<StreamPart> {
  const reader = stream.getReader();
  const isTraced = 'trace' in (currentRun.getStore() ?? {});
  return new ReadableStream({
    cancel: (reason) => reader.cancel(reason),
    async pull(controller) {
      try {
        const { done, value } = await reader.read();
        if (!done) return controller.enqueue(value);
      } catch (error) {
        // A run explains this kind itself, and the SDK would log it with a stack as well.
        if (isTraced && error instanceof UserError) throw error;
        controller.enqueue({ type: 'error', error });
      }
      controller.close();
    },
  });
}

/** Within a run, the run's model answers the calls that the app makes to its own. */
export function divert(model: Model): void {
  if (diverted.has(model)) return;
  diverted.add(model);
  const own = { doGenerate: model.doGenerate.bind(model), doStream: model.doStream.bind(model) };
  const target = (): typeof own => currentRun.getStore()?.model ?? own;
  model.doGenerate = (options) => target().doGenerate(options);
  model.doStream = async (options) => {
    const result = await target().doStream(options);
    return { ...result, stream: withErrorPart(result.stream) };
  };
}
