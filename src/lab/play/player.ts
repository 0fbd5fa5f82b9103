import { UserError } from '../../base/errors.ts';
import { tryParseJson } from '../../base/json.ts';
import { FILE_LIMITS } from '../../base/limits.ts';
import { count } from '../../base/phrases.ts';
import type { Case } from '../../cases/case.ts';
import { promptOfHistory } from '../../cases/history.ts';
import { followTask } from '../../judge/follow-task.ts';
import { beyondTheRouter } from '../../judge/judge.ts';
import type { Connection } from '../../model/connection.ts';
import { type CallOptions, type Reply, toolCallsIn } from '../../model/define-model.ts';
import type { OpenTools } from '../../tools/lab-tool.ts';
import type { CallAnswer, Cue, Stage } from '../../tools/stage.ts';
import type { Catalogue } from '../../trace/ask-once.ts';
import { type Recorder, recordSteps } from '../../trace/record-steps.ts';
import type { Step, ToolCall, Trace } from '../../trace/trace.ts';
import type { Player } from '../run-cases.ts';
import { runPlainLoop } from './plain-loop.ts';
import { findSchemaBreach } from './schema-breach.ts';

const TOOLS_RANKED = 4;

/** A catalogue, with whatever code came with it. */
export type TestedTools = Catalogue &
  Partial<Pick<OpenTools, 'settings' | 'validators' | 'handlers' | 'loop' | 'unquotesNumbers'>>;

export interface PlayOptions {
  hideNames?: boolean;
  /** Ask for token probabilities. */
  odds?: boolean;
  temperature?: number;
  signal?: AbortSignal;
}

interface Play extends PlayOptions {
  each: Case;
  tested: TestedTools;
  recorder: Recorder;
  seed?: number;
  /** What the model or the judge threw. A loop is only told that the case is over. */
  error?: unknown;
}

function isDecided({ each, error, recorder: { trace } }: Play): boolean {
  if (error !== undefined) return true;
  if (trace.steps.length === 0) return false;
  if (!each.steps) return true;
  const { fault, due } = followTask(each, trace);
  return fault !== undefined || due === each.steps.length;
}

async function checkInput(call: ToolCall, step: Step, { validators }: TestedTools): Promise<void> {
  const spec = step.request.tools.find(({ name }) => name === call.name);
  const validate = validators?.get(call.name);
  call.error = validate ? await validate(call.input) : spec && findSchemaBreach(spec, call.input);
  call.status = call.error ? 'invalid' : 'not-run';
}

/** Thousands of traces are kept, so each lets go of what grows with the number of tools. */
function lighten(step: Step, { tools }: Catalogue): void {
  const isCatalogue =
    step.request.tools.length === tools.length &&
    step.request.tools.every(({ inputSchema }, at) => inputSchema === tools[at]?.inputSchema);
  if (isCatalogue) step.request.tools = tools;
  step.wire = undefined;
  if (!step.decision) return;
  const { ranking: all, evidence } = step.decision;
  const ranking = all.slice(0, TOOLS_RANKED).filter(({ score }) => score > 0);
  const words = evidence.words.filter(({ tool }) => ranking.some((each) => each.tool === tool));
  step.decision = { ...step.decision, ranking, evidence: { ...evidence, words } };
}

function callIdsIn(prompt: CallOptions['prompt']): Set<string> {
  const parts = prompt.flatMap(({ role, content }) => (role === 'assistant' ? content : []));
  return new Set(parts.flatMap((part) => (part.type === 'tool-call' ? part.toolCallId : [])));
}

async function askModel(play: Play, options: CallOptions): Promise<Reply> {
  const { recorder, tested, odds } = play;
  const own = options.providerOptions;
  const reply = await recorder.model.doGenerate({
    ...options,
    seed: play.seed ?? options.seed,
    temperature: play.temperature ?? options.temperature,
    abortSignal: play.signal,
    providerOptions: odds ? { ...own, ollama: { ...own?.ollama, logprobs: true } } : own,
    // The router only picks a tool, whatever form the agent's last reply must have.
    ...(recorder.trace.source.kind === 'offline' && { responseFormat: undefined }),
  });
  const step = recorder.trace.steps.at(-1) as Step;
  lighten(step, tested);
  // The recorder turns "5" into 5, which an app's schema would see as it came.
  const content = (tested.unquotesNumbers ? reply.content : step.content).map((part) => ({
    ...part,
  }));
  const taken = callIdsIn(options.prompt);
  for (const [at, part] of toolCallsIn(content).entries()) {
    // Some servers give every call the same id, and a loop tells calls apart by it.
    while (taken.has(part.toolCallId)) part.toolCallId += `_${taken.size}`;
    taken.add(part.toolCallId);
    const call = step.toolCalls[at] as ToolCall;
    call.id = part.toolCallId;
    call.input = tryParseJson(part.input || '{}') ?? part.input;
    await checkInput(call, step, tested);
  }
  const { finishReason, usage } = reply;
  return { content, finishReason, usage, warnings: [] };
}

async function updateCall(
  play: Play,
  call: ToolCall | undefined,
  change: Partial<ToolCall>,
): Promise<void> {
  const isRepair = 'input' in change;
  if (!call || (call.status === 'invalid' && !isRepair)) return;
  Object.assign(call, change);
  if (isRepair) await checkInput(call, play.recorder.trace.steps.at(-1) as Step, play.tested);
}

async function answerCall({ each, tested, recorder }: Play, call?: ToolCall): Promise<CallAnswer> {
  if (!call || !each.steps || call.status === 'invalid') return {};
  const step = followTask(each, recorder.trace).pairs.get(call);
  const { error, result = error === undefined ? each.results?.[call.name] : undefined } =
    step ?? {};
  const handled = await tested.handlers?.get(call.name)?.({
    id: call.id,
    input: call.input,
    result,
  });
  const status = error === undefined ? 'done' : 'failed';
  Object.assign(call, { status, output: result, error });
  return { result, error, ...handled };
}

function nextCue(play: Play): Cue | undefined {
  const { each, recorder } = play;
  const { trace } = recorder;
  if (isDecided(play)) return undefined;
  const { pairs, due } = followTask(each, trace);
  const last = trace.steps.at(-1);
  const asked = last?.toolCalls.filter(({ status }) => status === 'awaiting-approval') ?? [];
  for (const call of asked)
    call.status = pairs.get(call)?.approval === 'denied' ? 'denied' : 'done';
  if (asked.length > 0) {
    return { approved: Object.fromEntries(asked.map(({ id, status }) => [id, status === 'done'])) };
  }
  const step = each.steps?.[due];
  if (!step || !('user' in step)) return undefined;
  trace.turns ??= [{ question: trace.question, firstStep: 0 }];
  trace.turns.push({ question: step.user, firstStep: trace.steps.length });
  return { message: step.user };
}

function stageFor(play: Play): Stage {
  const { steps } = play.recorder.trace;
  const callWith = (id: string): ToolCall | undefined =>
    steps.at(-1)?.toolCalls.find((call) => call.id === id);
  const guarded = <Value>(work: () => Promise<Value>): Promise<Value | undefined> =>
    work().catch((error: unknown) => {
      play.error ??= error;
      return undefined;
    });
  return {
    reply: (options) =>
      guarded(async () => (isDecided(play) ? undefined : askModel(play, options))),
    update: (id, change) => guarded(() => updateCall(play, callWith(id), change)),
    answer: async (id) => (await guarded(() => answerCall(play, callWith(id)))) ?? {},
    handBack: () => guarded(async () => nextCue(play)),
  };
}

async function playCase(play: Play): Promise<Trace> {
  const { each, tested, recorder } = play;
  const { request } = each;
  if (request.length > FILE_LIMITS.requestLength) {
    const limit = count(FILE_LIMITS.requestLength, 'character');
    const message = `The request is over the limit of ${limit}, so it was not sent. Shorten it.`;
    return recorder.finish({ kind: 'prompt-cut', message });
  }
  const isBeyond = recorder.trace.source.kind === 'offline' && beyondTheRouter(each);
  if (isBeyond || (tested.tools.length === 0 && !each.steps)) return recorder.finish();

  const messages = promptOfHistory(each);
  if (request) messages.push({ role: 'user', content: [{ type: 'text', text: request }] });
  const opening = { instructions: tested.instructions, tools: tested.tools, messages };
  const loop = each.steps || tested.loop?.shapesFirstCall ? tested.loop : undefined;
  const stage = stageFor(play);
  const crash = await (loop
    ? loop.run(opening, stage)
    : runPlainLoop(opening, stage, tested.settings));
  // The recorder knows which of a model's errors belong in the trace, and which end everything.
  const { steps, failure } = recorder.trace;
  const isRecorded = failure || (play.error instanceof UserError && steps.at(-1)?.error);
  if (play.error !== undefined && !isRecorded) throw play.error;
  // A label is about the first reply, so what the agent's code makes of that reply is no part of it.
  const isMoot = !each.steps && isDecided(play);
  return recorder.finish(crash && !isMoot ? { kind: 'crashed', message: crash } : undefined);
}

/** The lab's own player. Results come from the case, and no tool is ever run. */
export function labPlayer(
  connection: Connection,
  tested: TestedTools,
  options: PlayOptions = {},
): Player {
  return (each, seed) => {
    const recorder = recordSteps(connection, {
      question: each.request,
      hideNames: options.hideNames,
      wholeResults: each.steps !== undefined,
    });
    return playCase({ ...options, each, tested, recorder, seed });
  };
}
