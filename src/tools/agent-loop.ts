// An agent's own loop, run with stand-ins for its model and for every tool's `execute`.
import { jsonSchema, type ModelMessage, ToolLoopAgent, type ToolSet } from 'ai';
import { activity } from '../base/activity.ts';
import { explainCodeError } from '../base/code-error.ts';
import { tryParseJson } from '../base/json.ts';
import { defineModel, type Model } from '../model/define-model.ts';
import type { ToolSpec } from '../model/request.ts';
import type { Catalogue } from '../trace/ask-once.ts';
import type { GivenSettings } from './agent-settings.ts';
import { isProviderTool, isTool } from './recognize.ts';
import type { AgentLoop, Opening, Stage } from './stage.ts';

type Fields = Record<string, unknown>;
type Hook = (options: Fields) => Promise<Fields | undefined>;
type Generated = Awaited<ReturnType<ToolLoopAgent['generate']>>;

const SHAPES_FIRST_CALL =
  /^(experimental_)?(prepareCall|prepareStep|repairToolCall|output|toolCallers)$/;
// Callbacks save chats and send traces, and none of them decides anything.
const LEFT_OUT = /^(experimental_)?(on[A-Z]|telemetry$|timeout$|headers$)/;

const CASE_DECIDED = new Error('The case is decided.');

function withoutCallbacks(fields: object): Fields {
  // A copy keeps the symbols by which the SDK knows its own tool search.
  const copy: Fields = { ...fields };
  for (const key of Object.keys(copy)) if (LEFT_OUT.test(key)) delete copy[key];
  return copy;
}

function modelOn(stage: Stage, { model }: GivenSettings): Model {
  const { provider = 'toolschool', modelId = String(model) } = Object(model);
  return defineModel({ provider, modelId }, async ({ abortSignal: _, headers: __, ...options }) => {
    const reply = await stage.reply(options);
    if (!reply) throw CASE_DECIDED;
    return reply;
  });
}

function standIn(tool: Fields, stage: Stage): Fields {
  const { toModelOutput } = tool;
  return {
    ...withoutCallbacks(tool),
    async execute(_input: unknown, { toolCallId }: { toolCallId: string }) {
      const { result, error } = await stage.answer(toolCallId);
      if (error !== undefined) throw new Error(error);
      return result;
    },
    // A task's last call has no result, and no model will read one.
    toModelOutput:
      typeof toModelOutput === 'function'
        ? (call: Fields) =>
            call.output === undefined ? { type: 'json', value: null } : toModelOutput(call)
        : undefined,
  };
}

/** A tool that another source added to the agent's. Its own code, if it has any, is behind the stage. */
function guestTool({ description, inputSchema }: ToolSpec, stage: Stage): Fields {
  return {
    description,
    inputSchema: jsonSchema(inputSchema),
    needsApproval: async (_input: unknown, { toolCallId }: { toolCallId: string }) =>
      (await stage.answer(toolCallId)).needsApproval ?? false,
    toModelOutput: async ({ toolCallId, output }: { toolCallId: string; output: unknown }) =>
      (await stage.answer(toolCallId)).output ?? {
        type: typeof output === 'string' ? 'text' : 'json',
        value: output,
      },
  };
}

/** The agent's settings, with whatever the opening changes: a shortlist, other tools, a draft's words. */
function editedSettings(
  given: GivenSettings,
  own: Catalogue,
  opening: Opening,
  stage: Stage,
): Fields {
  const { tools = {}, instructions = given.system } = given;
  const edited = {
    ...given,
    instructions: opening.instructions === own.instructions ? instructions : opening.instructions,
  };
  if (JSON.stringify(opening.tools) === JSON.stringify(own.tools)) return edited;
  const offered = opening.tools.map((spec) => {
    const { name, description } = spec;
    const tool = tools[name];
    return [
      name,
      isTool(tool) ? { ...tool, description, deferLoading: false } : guestTool(spec, stage),
    ];
  });
  // Only the agent's own code could bring these in.
  const heldBack = Object.entries(tools).filter(([name]) =>
    [...own.tools, ...opening.tools].every((tool) => tool.name !== name),
  );
  return {
    ...edited,
    tools: Object.fromEntries([...offered, ...heldBack]),
    activeTools: given.activeTools && opening.tools.map(({ name }) => name),
  };
}

/** Puts the stand-ins into settings, whether the agent was made with them or `prepareCall` gave them. */
function staged(settings: Fields, model: Model, stage: Stage, onOtherModel: () => void): Fields {
  const prepareStep = (settings.prepareStep ?? settings.experimental_prepareStep) as
    | Hook
    | undefined;
  const repair = (settings.repairToolCall ?? settings.experimental_repairToolCall) as
    | Hook
    | undefined;
  const tools = Object.entries(settings.tools as Fields).flatMap(([name, tool]) =>
    isTool(tool) && !isProviderTool(tool) ? [[name, standIn(tool, stage)]] : [],
  );
  const stagedStep: Hook = async (options) => {
    const step = await prepareStep?.(options);
    if (step?.model && step.model !== model) onOtherModel();
    return { ...step, model };
  };
  const stagedRepair: Hook = async (options) => {
    const call = await repair?.(options);
    const input = tryParseJson(String(call?.input || '{}'));
    if (call)
      await stage.update(Object(options.toolCall).toolCallId, {
        name: String(call.toolName),
        input,
      });
    return call;
  };
  return {
    ...withoutCallbacks(settings),
    model,
    tools: Object.fromEntries(tools) as ToolSet,
    prepareStep: prepareStep && stagedStep,
    repairToolCall: repair && stagedRepair,
    allowSystemInMessages: true,
    maxRetries: 0,
    telemetry: { isEnabled: false },
  };
}

/** By the id of its call, each approval that waits for a person. */
function approvalsIn({ content }: Pick<Generated, 'content'>): [string, string][] {
  return content.flatMap((part): [string, string][] =>
    part.type === 'tool-approval-request' && !part.isAutomatic
      ? [[part.toolCall.toolCallId, part.approvalId]]
      : [],
  );
}

/** What an app does around its agent: call it again with each approval and each new message. */
async function converse(agent: ToolLoopAgent, opening: Opening, stage: Stage): Promise<void> {
  const messages = [...opening.messages] as ModelMessage[];
  let waiting: [string, string][] = [];
  async function onStepEnd(step: Pick<Generated, 'content'>): Promise<void> {
    waiting = approvalsIn(step);
    for (const [id] of waiting)
      await stage.update(id, { status: 'awaiting-approval', asked: true });
    for (const part of step.content) {
      if (part.type !== 'tool-approval-response' || part.approved) continue;
      await stage.update(part.toolCall.toolCallId, { status: 'denied' });
    }
  }
  for (;;) {
    const { responseMessages } = await agent.generate({ messages: [...messages], onStepEnd });
    messages.push(...responseMessages);
    const cue = await stage.handBack();
    if (!cue) return;
    if ('message' in cue) {
      messages.push({ role: 'user', content: cue.message });
      continue;
    }
    const content = waiting.map(([id, approvalId]) => ({
      type: 'tool-approval-response' as const,
      approvalId,
      approved: cue.approved[id] ?? false,
    }));
    messages.push({ role: 'tool', content });
  }
}

/** `own` is what the agent offers in its first call. The agent itself is never called: a copy is. */
export function loopOf(given: GivenSettings, own: Catalogue): AgentLoop {
  let hasNoted = false;
  function onOtherModel(): void {
    if (!hasNoted)
      activity.emit(
        'notice',
        "The agent's code picks another model at times. The lab's model answers those calls too.",
      );
    hasNoted = true;
  }

  async function run(opening: Opening, stage: Stage): Promise<string | undefined> {
    const model = modelOn(stage, given);
    const settings = editedSettings(given, own, opening, stage);
    const prepareCall: Hook = async (call) => {
      const prepared = (await (settings.prepareCall as Hook | undefined)?.(call)) ?? call;
      if (prepared.model && prepared.model !== model) onOtherModel();
      return staged({ tools: {}, ...prepared }, model, stage, onOtherModel);
    };
    // prepareCall has the last word on every call, so the stand-ins go in there.
    const agent = new ToolLoopAgent({ ...withoutCallbacks(settings), model, prepareCall } as never);
    try {
      await converse(agent, opening, stage);
      return undefined;
    } catch (error) {
      return error === CASE_DECIDED ? undefined : explainCodeError(error);
    }
  }

  const shapesFirstCall = Object.entries(given).some(
    ([key, value]) => value && SHAPES_FIRST_CALL.test(key),
  );
  return { shapesFirstCall, run };
}
