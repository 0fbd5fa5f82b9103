import type { LlamaModel } from 'node-llama-cpp';
import { ModelError, messageOf } from '../../../base/errors.ts';
import { loadRuntime } from './load.ts';

export async function loadWeights(modelPath: string): Promise<LlamaModel> {
  const { llama, lastComplaint } = await loadRuntime();
  return (
    llama
      .loadModel({ modelPath, gpuLayers: llama.gpu ? 'auto' : 0 })
      // Some of Apple's chips fail on their GPU.
      .catch((error: unknown) =>
        llama.gpu ? llama.loadModel({ modelPath, gpuLayers: 0 }) : Promise.reject(error),
      )
      .catch((error: unknown) => {
        throw new ModelError(
          `${modelPath} cannot be loaded as a model. ${messageOf(error)} ${lastComplaint()}`.trim(),
          'It must be a whole GGUF file that fits in memory. If it is damaged, delete it and get it again.',
        );
      })
  );
}
