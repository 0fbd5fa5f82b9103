import { activity } from '../base/activity.ts';
import type { Case } from '../cases/case.ts';
import { type Connection, factsOf, type Source } from '../model/connection.ts';
import { defineModel } from '../model/define-model.ts';
import type { Entrant } from './entrants.ts';
import { blameTakers } from './explain/takers.ts';
import { countCosts, estimateCosts, type ToolCosts } from './explain/tool-costs.ts';
import { explainMisroutes } from './explain/why.ts';
import type { RunOptions } from './options.ts';
import { labPlayer } from './play/player.ts';
import { findShortlists, offeredTools, type Shortlists, withDropped } from './play/shortlist.ts';
import type { Explanation, LabReport } from './report.ts';
import { type CaseResult, type LoopOptions, type Player, runCases } from './run-cases.ts';

// Ollama's own default. At temperature 0 every repeat would be the same reply.
const SAMPLING_TEMPERATURE = 0.8;
const HOSTED_CONCURRENCY = 8;

export interface LabProgress extends Pick<LoopOptions, 'onSample'> {
  onStage?: (label: string) => void;
}

export interface LabRun extends Pick<LabReport, 'settings' | 'calls'> {
  entrant: Entrant;
  results: CaseResult[];
  costs: ToolCosts;
  shortlists?: Shortlists;
  explanations: Explanation[];
}

/** The temperature for a model that would otherwise get 0, and give each repeat the same reply. */
export function samplingFor(source: Source, repeat: number): number | undefined {
  return repeat > 1 && /^(ollama|local):/.test(source.id) ? SAMPLING_TEMPERATURE : undefined;
}

function counting({ model, source }: Connection, calls: LabRun['calls']): Connection {
  if (source.kind !== 'live') return { model, source };
  const counted = defineModel(model, async (options) => {
    calls.made++;
    const reply = await model.doGenerate(options);
    if (factsOf(reply).cached) {
      calls.made--;
      calls.cached++;
    }
    return reply;
  });
  return { model: counted, source };
}

/** Every case on one entrant, with whatever else the options ask for. */
export async function runEntrant(
  entrant: Entrant,
  cases: Case[],
  options: RunOptions,
  progress: LabProgress = {},
): Promise<LabRun> {
  const { tools } = entrant;
  const { source } = entrant.connection;
  const { repeat, hideNames, firstCall, shortlist } = options;
  const odds = options.odds && source.odds;
  const counts = options.countTokens && entrant.connection.countTokens;
  if (options.odds && !odds)
    activity.emit(
      'notice',
      `There are no odds from ${source.label}. Ollama and the built-in model give them.`,
    );
  if (options.countTokens && !counts)
    activity.emit('notice', 'Only a model on this machine counts tokens, so they are estimated.');

  const calls = { made: 0, cached: 0 };
  const connection = counting(entrant.connection, calls);
  // An agent's own temperature is sent by its loop, where its code can still change it.
  const own = tools.settings?.temperature;
  const temperature =
    options.temperature ?? (own === undefined ? samplingFor(source, repeat) : undefined);
  const concurrency = options.concurrency ?? (source.hosted ? HOSTED_CONCURRENCY : 1);
  const loop = { ...options, ...progress, concurrency };
  const playOptions = { hideNames, odds, temperature, signal: options.signal };

  const shortlists = shortlist
    ? await findShortlists(tools.tools, cases, shortlist, options)
    : undefined;
  const play: Player = (each, seed) =>
    labPlayer(
      connection,
      offeredTools(tools, shortlists?.byCase.get(each)),
      playOptions,
    )(each, seed);
  const played = await runCases(cases, play, loop);
  const results = blameTakers(
    played.map((result) => withDropped(result, shortlists)),
    tools.tools,
  );
  const explanations = options.why ? await explainMisroutes(connection, results, loop) : [];

  if (counts) progress.onStage?.('Counting tokens');
  const costs = counts
    ? await countCosts(entrant.connection, tools.tools)
    : estimateCosts(tools.tools);
  const settings = {
    hideNames: hideNames || undefined,
    firstCall: firstCall || undefined,
    repeat: repeat > 1 ? repeat : undefined,
    temperature: temperature ?? own,
    shortlist,
    search: shortlists?.search,
  };
  return { entrant, settings, results, costs, shortlists, explanations, calls };
}
