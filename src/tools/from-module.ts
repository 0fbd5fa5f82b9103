// The jobs of a child process. They import a person's code, which may hang or exit.

import { APICallError } from 'ai';
import { activity, waitFor } from '../base/activity.ts';
import { explainCodeError } from '../base/code-error.ts';
import { codeOf, InputError, messageOf, UserError } from '../base/errors.ts';
import { importUserFile } from '../base/import-user-file.ts';
import { isRecord } from '../base/json.ts';
import { shortPath } from '../base/paths.ts';
import type { CallOptions } from '../model/define-model.ts';
import { stubBundlerImports } from './bundler/stub-imports.ts';
import {
  chooseExport,
  type Exports,
  exportsLeftOut,
  registeredBy,
  USUAL_EXPORTS,
} from './choose-export.ts';
import { factoriesIn, wrapperFor } from './factories.ts';
import { toolsFromCode } from './from-code.ts';
import type { CallHandler, OpenTools } from './lab-tool.ts';
import type { ModelAnswer, ModuleTools, StageQuestion } from './open-module.ts';
import { isAgent, isTool, registeredIn } from './recognize.ts';
import type { Opening } from './stage.ts';

const IMPORT_FIX =
  'Mend it and run again. If it needs a setting to load, put that in .env: a made-up value will do.';

let open: OpenTools | undefined;

/** The code stays in this process, for the jobs below. The parent gets the rest. */
export function keepOpen(tools: OpenTools): ModuleTools {
  open = tools;
  const { validators, handlers, loop, model, close: _close, ...loaded } = tools;
  return {
    loaded,
    validated: [...validators.keys()],
    handled: handlers && [...handlers.keys()],
    loop: loop && { shapesFirstCall: loop.shapesFirstCall },
    model: model && { provider: model.provider, modelId: model.modelId },
  };
}

/** A CommonJS module arrives with all its exports under `default`. */
function exportsOf(module: Exports): Exports {
  const inner = module.default;
  const { 'module.exports': _, ...named } = module;
  return isRecord(inner) && inner.__esModule ? { ...inner } : named;
}

/** Tools that take time to make, as an MCP client's do, may be exported as a promise. */
async function settled(exported: Exports, names: string[], source: string): Promise<Exports> {
  const values = { ...exported };
  for (const name of names.filter((each) => exported[each] instanceof Promise)) {
    values[name] = await Promise.resolve(exported[name]).catch((error: unknown) => {
      throw new InputError(
        `${name} in ${source} failed: ${explainCodeError(error, Infinity)}`,
        IMPORT_FIX,
      );
    });
  }
  return values;
}

function exportNamed(exported: Exports, name: string, source: string): unknown {
  const all = { ...registeredBy(exported), ...exported };
  if (!Object.hasOwn(all, name)) {
    const names = Object.keys(all).join(', ') || 'nothing';
    throw new InputError(`${source} does not export ${name}.`, `It exports: ${names}`);
  }
  const value = all[name];
  if (isTool(value)) return { [name]: value };
  if (isAgent(value)) return value;
  if (registeredIn(value)) return chooseExport({ [name]: value }, source);
  if (typeof value !== 'function') return value;
  throw new InputError(
    `${name} in ${source} is a function, and no function is called.`,
    wrapperFor(exported, factoriesIn({ [name]: value }), source),
  );
}

export async function loadModule(job: { file: string; name?: string }): Promise<ModuleTools> {
  const { file, name } = job;
  const source = shortPath(file);
  stubBundlerImports();
  const module = exportsOf(await importUserFile<Exports>(file, IMPORT_FIX));
  const exported = await settled(module, name ? [name] : USUAL_EXPORTS, source);
  const chosen = name ? exportNamed(exported, name, source) : chooseExport(exported, source);
  const read = await toolsFromCode(chosen, source);
  const others = name ? [] : exportsLeftOut(exported, read);
  if (others.length > 0) {
    const what = 'left out, as they are exported beside the tools that are used';
    activity.emit('notice', `${source}: ${what}: ${others.join(', ')}`);
  }
  return keepOpen({ ...read, file });
}

export async function validate(job: { tool: string; input: unknown }): Promise<string | undefined> {
  return open?.validators.get(job.tool)?.(job.input);
}

export async function handle(job: {
  tool: string;
  call: Parameters<CallHandler>[0];
}): Promise<unknown> {
  return open?.handlers?.get(job.tool)?.(job.call);
}

/** The stage is in the parent, so each of its methods is a question. */
export async function runLoop(
  opening: Opening,
  _emit: unknown,
  ask: (question: StageQuestion) => Promise<never>,
): Promise<string | undefined> {
  return open?.loop?.run(opening, {
    reply: (...input) => ask({ method: 'reply', input }),
    update: (...input) => ask({ method: 'update', input }),
    answer: (...input) => ask({ method: 'answer', input }),
    handBack: (...input) => ask({ method: 'handBack', input }),
  });
}

export async function generate(options: CallOptions): Promise<ModelAnswer> {
  try {
    return { reply: await waitFor(async () => open?.model?.doGenerate(options)) };
  } catch (error) {
    if (error instanceof UserError) throw error;
    const failure = { name: Object(error).name, message: messageOf(error), code: codeOf(error) };
    if (!APICallError.isInstance(error)) return { failure };
    const { url, statusCode, responseHeaders, responseBody, isRetryable } = error;
    return {
      failure: {
        ...failure,
        http: { url, statusCode, responseHeaders, responseBody, isRetryable },
      },
    };
  }
}
