import { createHash } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { MODEL } from '../../shared/model.ts';
import { InputError } from '../base/errors.ts';
import { sortedJson } from '../base/json.ts';
import { courseRoot } from '../base/paths.ts';
import { labFolder } from '../base/workspace.ts';
import { withCache } from '../model/cache.ts';
import { connect } from '../model/connect.ts';
import type { Connection } from '../model/connection.ts';
import { type ModelObject, requireModelObject } from '../model/define-model.ts';
import { chosenModel, type ParsedChoice, parseModelChoice } from '../model/model-choice.ts';
import { preload } from '../model/providers.ts';
import type { OpenTools } from '../tools/load-tools.ts';

export type WantedModel = ParsedChoice | ModelObject | 'agent';

/** A connection behind the cache. */
export interface CachedConnection extends Connection {
  /** Says that the run is complete, so that replies which were kept only to resume it can go. */
  finish(): void;
}

// A shell or npm sets these anew for each command.
const PASSING_SETTINGS = /^(_|OLDPWD|SHLVL|npm_.*)$/;

/** With none given, the one that the lessons use. */
export function wantedModels(given: unknown, origin: string): WantedModel[] {
  const models = [given ?? []].flat().map((model): WantedModel => {
    if (typeof model !== 'string') return requireModelObject(model, origin);
    return model.trim().toLowerCase() === 'agent' ? 'agent' : parseModelChoice(model, origin);
  });
  return models.length > 0 ? models : [chosenModel(MODEL)];
}

/** Begins to load the providers' packages. A wrong name is left for `wantedModels` to report. */
export function preloadModels(given: unknown): void {
  try {
    for (const model of wantedModels(given, ''))
      if (model !== 'agent' && !('doGenerate' in model)) preload(model);
  } catch {}
}

export async function connectAgent({ model }: Pick<OpenTools, 'model'>): Promise<Connection> {
  if (model) return (await import('../model/hosted/object.ts')).connectObject(model);
  throw new InputError(
    'The model "agent" is the one that an agent was made with, and these tools come with no agent.',
    'Give a module that exports a ToolLoopAgent, or name a model.',
  );
}

/** It changes with any setting, and with these files or any that they import. */
async function digestOfCode(files: string[]): Promise<string> {
  const { build } = await import('esbuild');
  const { metafile } = await build({
    entryPoints: files,
    absWorkingDir: process.cwd(),
    outdir: 'unused',
    write: false,
    bundle: true,
    metafile: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    logLevel: 'silent',
  });
  const settings = Object.entries(process.env).filter(([name]) => !PASSING_SETTINGS.test(name));
  const hash = createHash('sha256').update(sortedJson(Object.fromEntries(settings)));
  for (const file of Object.keys(metafile.inputs).sort()) hash.update(readFileSync(file));
  return hash.digest('hex');
}

/**
 * A named model's replies are kept for good. Code can change its model in ways that the lab cannot
 * see, so that model's replies serve only to resume a stopped run of the same code and settings.
 */
export async function connectCached(
  wanted: WantedModel,
  tools: OpenTools,
  fresh = false,
): Promise<CachedConnection> {
  const live = await (wanted === 'agent' ? connectAgent(tools) : connect(wanted));
  const isInModelFile = wanted !== 'agent' && wanted.provider === 'object';
  if (wanted !== 'agent' && !isInModelFile)
    return { ...withCache(live, join(labFolder(), 'cache'), { fresh }), finish() {} };

  const files = isInModelFile ? [join(courseRoot, 'shared', 'model.ts')] : (tools.files ?? []);
  const modules = files.filter((file) => /\.[cm]?[jt]sx?$/i.test(file));
  const digest =
    modules.length > 0 ? await digestOfCode(modules).catch(() => undefined) : undefined;
  const source = { ...live.source, digest, uncached: !digest };
  const name = createHash('sha256').update(modules.join()).digest('hex').slice(0, 16);
  const folder = join(labFolder(), 'unfinished', name);
  const finish = (): void => rmSync(folder, { recursive: true, force: true });
  return { ...withCache({ ...live, source }, folder, { fresh }), finish };
}
