// The parent's side of from-module.ts.

import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { APICallError } from '@ai-sdk/provider';
import { type Child, startChild } from '../base/child/child.ts';
import { UserError } from '../base/errors.ts';
import { setting } from '../base/settings.ts';
import { defineModel, type Model, type Reply } from '../model/define-model.ts';
import type { CallHandler, LoadedTools, OpenTools, Validator } from './lab-tool.ts';
import type { AgentLoop, Stage } from './stage.ts';

const MOST_PRINTED = 4000;

type ModelName = Pick<Model, 'provider' | 'modelId'>;

export interface ModuleTools {
  loaded: LoadedTools;
  /** The tools whose schemas can check a call. */
  validated: string[];
  /** The tools with a `CallHandler`. */
  handled?: string[];
  loop?: Omit<AgentLoop, 'run'>;
  model?: ModelName;
}

export interface StageQuestion {
  method: keyof Stage;
  input: unknown[];
}

/** An error cannot pass between processes, so its parts do. */
interface Failure {
  name: string;
  message: string;
  code?: string;
  http?: Pick<
    APICallError,
    'url' | 'statusCode' | 'responseHeaders' | 'responseBody' | 'isRetryable'
  >;
}

export interface ModelAnswer {
  reply?: Reply;
  failure?: Failure;
}

function errorOf({ http, ...failure }: Failure): Error {
  const cause = Object.assign(new Error(), failure);
  if (!http) return cause;
  return new APICallError({ ...http, message: failure.message, requestBodyValues: {}, cause });
}

function modelIn(child: Child, name: ModelName): Model {
  return defineModel(name, async ({ abortSignal: signal, ...options }) => {
    const { reply, failure } = await child.call<ModelAnswer>('generate', options, { signal });
    if (failure) throw errorOf(failure);
    return reply as Reply;
  });
}

function loopIn(child: Child): AgentLoop['run'] {
  return (opening, stage) =>
    child.call('runLoop', opening, {
      onAsk: ({ method, input }: StageQuestion) => Reflect.apply(stage[method], stage, input),
    });
}

/** `jobs` is from-module.ts, or a module with the same jobs and a `loader` of its own. */
export async function openInChild(
  jobs: URL,
  loader: string,
  input: unknown,
  env?: NodeJS.ProcessEnv,
): Promise<OpenTools> {
  const child = startChild(jobs, { env });
  // A check of settings often prints their names, and then throws or exits without them.
  let printed = '';
  const onOutput = (text: string): void => {
    printed += text;
  };
  try {
    const { loaded, validated, handled, loop, model } = await child.call<ModuleTools>(
      loader,
      input,
      { onOutput },
    );
    const handlers = handled?.map((tool): [string, CallHandler] => [
      tool,
      (call) => child.call('handle', { tool, call }),
    ]);
    const validators = validated.map((tool): [string, Validator] => [
      tool,
      (value) => child.call('validate', { tool, input: value }),
    ]);
    return {
      ...loaded,
      validators: new Map(validators),
      handlers: handlers && new Map(handlers),
      loop: loop && { ...loop, run: loopIn(child) },
      model: model && modelIn(child, model),
      close: child.kill,
    };
  } catch (error) {
    child.kill();
    if (!(error instanceof UserError) || !printed.trim()) throw error;
    const output = printed.trim().slice(-MOST_PRINTED);
    const message = `${error.message}\nBefore that, it printed:\n${output}`;
    throw new UserError(message, error.fix, error.exitStatus);
  }
}

/** In a monorepo, a module's path aliases are in the tsconfig nearest to it. tsx looks only here. */
function tsconfigFor(path: string): string | undefined {
  const folder = dirname(path);
  if (folder === path) return undefined;
  const tsconfig = join(folder, 'tsconfig.json');
  return existsSync(tsconfig) ? tsconfig : tsconfigFor(folder);
}

export function openModule(file: string, name?: string): Promise<OpenTools> {
  const env = { TSX_TSCONFIG_PATH: setting('TSX_TSCONFIG_PATH') ?? tsconfigFor(file) };
  return openInChild(
    new URL('./from-module.ts', import.meta.url),
    'loadModule',
    { file, name },
    env,
  );
}
