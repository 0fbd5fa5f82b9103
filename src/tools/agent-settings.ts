import { gateway, type LanguageModel, type ToolChoice, type ToolSet, wrapLanguageModel } from 'ai';
import { isRecord } from '../base/json.ts';
import { isCourseModel } from '../model/course-model.ts';
import type { Model } from '../model/define-model.ts';
import type { AgentSettings } from './lab-tool.ts';
import { NUMBER_SETTINGS } from './saved-request.ts';

/** What an agent was made with, in AI SDK 5 and later. */
export interface GivenSettings extends Omit<AgentSettings, 'toolChoice'> {
  model?: LanguageModel;
  tools?: Record<string, unknown>;
  instructions?: unknown;
  system?: unknown;
  activeTools?: string[];
  experimental_activeTools?: string[];
  toolOrder?: string[];
  toolChoice?: ToolChoice<ToolSet>;
  toolsContext?: Record<string, unknown>;
  prepareCall?: unknown;
  prepareStep?: unknown;
  callOptionsSchema?: unknown;
  headers?: Record<string, string | undefined>;
}

const SENT_AS_GIVEN = [...NUMBER_SETTINGS, 'stopSequences', 'reasoning', 'providerOptions'];

export function settingsGivenTo(agent: Record<string, unknown>): GivenSettings {
  const settings = isRecord(agent.settings) ? agent.settings : {};
  return { ...settings, tools: Object(agent.tools ?? settings.tools) };
}

export function callSettingsOf(given: GivenSettings): AgentSettings | undefined {
  const toolChoice =
    typeof given.toolChoice === 'string' ? { type: given.toolChoice } : given.toolChoice;
  const entries = [
    ...Object.entries(given).filter(([name]) => SENT_AS_GIVEN.includes(name)),
    ['toolChoice', toolChoice],
  ].filter(([, value]) => value !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** As in the AI SDK: those in `toolOrder` come first, and then the rest by name. */
export function activeNames(given: GivenSettings): string[] {
  const { tools = {}, toolOrder, activeTools = given.experimental_activeTools } = given;
  const names = Object.keys(tools).filter((name) => activeTools?.includes(name) ?? true);
  if (!toolOrder) return names;
  return [...new Set([...toolOrder.filter((name) => names.includes(name)), ...names.sort()])];
}

/** The agent's model in today's interface. Its headers go with it, since they may hold a key. */
export function modelOf({ model, headers }: GivenSettings): Model | undefined {
  if (!model) return undefined;
  const provider = globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway;
  return wrapLanguageModel({
    model: typeof model === 'string' ? provider.languageModel(model) : model,
    middleware: { transformParams: async ({ params }) => ({ ...params, headers }) },
  });
}

/** The course's model has no id of its own: it is whichever one was chosen. */
export function modelIdOf({ model }: GivenSettings): string | undefined {
  if (typeof model === 'string') return model;
  return model && !isCourseModel(model) ? model.modelId : undefined;
}
