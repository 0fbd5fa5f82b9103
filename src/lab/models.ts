import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { MODEL } from '../../shared/model.ts';
import { InputError } from '../base/errors.ts';
import type { Connection } from '../model/connection.ts';
import { type ModelObject, requireModelObject } from '../model/define-model.ts';
import { chosenModel, type ParsedChoice, parseModelChoice } from '../model/model-choice.ts';
import { connect } from '../switch/connect.ts';
import type { OpenTools } from '../tools/load-tools.ts';
import type { LabOptions } from './options.ts';

export type WantedModel = ParsedChoice | ModelObject | 'agent';

/** The model that `name` stands for. Without a name, the one that the lessons use. */
export function modelNamed(name: string | undefined, origin: string): ParsedChoice {
  return name === undefined ? chosenModel(MODEL) : parseModelChoice(name, origin);
}

export function wantedModels(given: LabOptions['model'], origin: string): WantedModel[] {
  const models = [given ?? []].flat().map((model): WantedModel => {
    if (typeof model !== 'string') return requireModelObject(model, origin);
    return model.trim().toLowerCase() === 'agent' ? 'agent' : modelNamed(model, origin);
  });
  return models.length > 0 ? models : [modelNamed(undefined, origin)];
}

async function connectAgent({ model, files = [] }: OpenTools): Promise<Connection> {
  if (!model) {
    throw new InputError(
      'The model "agent" is the one that an agent was made with, and these tools come with no agent.',
      'Give a module that exports a ToolLoopAgent, or name a model.',
    );
  }
  const { connectObject } = await import('../model/hosted/object.ts');
  // An edit of the agent's file may have changed its model, so the cached replies are then set aside.
  const hash = createHash('sha256');
  for (const file of files) hash.update(readFileSync(file));
  return connectObject(model, files.length > 0 ? hash.digest('hex') : undefined);
}

/** All are connected before any is asked, so that a wrong name costs no wait and no quota. */
export async function connectAll(models: WantedModel[], tools: OpenTools): Promise<Connection[]> {
  const connections = new Map<string, Connection>();
  for (const wanted of models) {
    const connection = await (wanted === 'agent' ? connectAgent(tools) : connect(wanted));
    const { source } = connection;
    // Two names with one id are one model. Two objects may be two.
    const isTwin = source.uncached && connections.has(source.id);
    const id = isTwin ? `${source.id} (${connections.size + 1})` : source.id;
    connections.set(id, { ...connection, source: { ...source, id } });
  }
  return [...connections.values()];
}
