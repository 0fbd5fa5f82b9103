// The runtime is llama.cpp, which node-llama-cpp ships already compiled.
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import type * as NodeLlama from 'node-llama-cpp';
import { ModelError, messageOf, UserError } from '../../../base/errors.ts';
import { installRuntime, RUNTIME_VERSION } from './install.ts';
import { type Pace, paceFor } from './pace.ts';

export interface Runtime {
  library: typeof NodeLlama;
  llama: NodeLlama.Llama;
  pace: Pace;
  /** What llama.cpp last complained of. Its log never reaches the terminal. */
  lastComplaint(): string;
}

async function importFrom(file: string): Promise<typeof NodeLlama> {
  return import(pathToFileURL(createRequire(file).resolve('node-llama-cpp')).href);
}

/** A copy of the course has it from `npm ci`. Any other project gets it at its first use. */
async function importLibrary(): Promise<typeof NodeLlama> {
  const own = await importFrom(import.meta.url).catch(() => undefined);
  if ((await own?.getModuleVersion()) === RUNTIME_VERSION && own) return own;
  return importFrom(await installRuntime());
}

async function start(): Promise<Runtime> {
  const library = await importLibrary();
  let complaint = '';
  // The library tries its binary in a child process, which must not inherit flags like --import.
  const flags = process.execArgv.splice(0);
  try {
    const llama = await library.getLlama({
      // Apple's build is the only one with a GPU in it, and the only one for those machines.
      gpu: process.platform === 'darwin' ? 'auto' : false,
      build: 'never',
      progressLogs: false,
      logLevel: library.LlamaLogLevel.error,
      logger(_level, message) {
        complaint = message.trim() || complaint;
      },
    });
    // Left alone it takes four threads or more, which spin for ever on fewer cores.
    llama.maxThreads = Math.max(
      1,
      Math.min(availableParallelism(), Math.max(llama.cpuMathCores, 2)),
    );
    return { library, llama, pace: paceFor(llama), lastComplaint: () => complaint };
  } finally {
    process.execArgv.push(...flags);
  }
}

let runtime: Promise<Runtime> | undefined;

export function loadRuntime(): Promise<Runtime> {
  runtime ??= start().catch((error: unknown) => {
    runtime = undefined;
    if (error instanceof UserError) throw error;
    throw new ModelError(
      `llama.cpp, which runs the built-in model, does not start on this machine (${process.platform}, ${process.arch}): ${messageOf(error).split('\n')[0]}`,
      "It needs Windows, macOS with a Node made for its chip, or a Linux with glibc. Otherwise choose 'ollama' or 'gemini' as the model: see docs/models.md.",
    );
  });
  return runtime;
}
