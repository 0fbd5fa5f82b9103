import { activity } from '../base/activity.ts';
import { InputError, ModelError } from '../base/errors.ts';
import { pathAsTyped } from '../base/workspace.ts';
import type { Connection } from '../model/connection.ts';
import type { OpenTools, ToolSources } from '../tools/load-tools.ts';
import { connectCached, wantedModels } from './models.ts';
import { nameOfOption, type RunOptions } from './options.ts';
import { playBack, RECORDING_FILE, type RecordedModel, tape } from './recording-file.ts';
import { readBeforeReplacing, readStoredFile, writeStoredFile } from './stored-file.ts';

/** One version of the tools: the first, or one under `versus`. */
export interface ToolsVersion {
  given: ToolSources;
  tools: OpenTools;
  /** Counts from 1 among those under `versus`. */
  versus?: number;
}

/** One version of the tools on one model. Each gets a report. */
export interface Entrant extends ToolsVersion {
  connection: Connection;
  /** The model is the one that the agent was made with. */
  isAgents: boolean;
}

export interface Contest {
  entrants: Entrant[];
  /** Called once every case has run. */
  finish(): void;
}

function recordCommand(
  options: RunOptions,
  versions: ToolsVersion[],
  runs: RecordedModel[],
): string {
  const { cases, repeat, temperature, hideNames, shortlist, replay } = options;
  if (!options.isCommand)
    return 'Record again: call lab() on a live model, with record in place of replay.';
  // A server's command may hold a secret, so it is not printed back.
  const typed = ({ given, tools }: ToolsVersion): unknown[] =>
    [given].flat().length === tools.files?.length ? [given].flat() : ['TOOLS'];
  const models = new Set(runs.map(({ model, isAgents }) => (isAgents ? 'agent' : model)));
  const words = [
    ...versions.flatMap((version) => [
      version.versus && '--versus',
      ...typed(version),
      !version.versus && cases,
    ]),
    ...[...models].flatMap((model) =>
      model.includes(':') || model === 'agent' ? ['--model', model] : [],
    ),
    ...(repeat > 1 ? ['--repeat', repeat] : []),
    ...(temperature === undefined ? [] : ['--temperature', String(temperature)]),
    ...(shortlist ? ['--shortlist', shortlist] : []),
    hideNames && '--hide-names',
    '--record',
    replay,
  ];
  const quoted = words
    .filter(Boolean)
    .map((word) => (/^[\w./:@#\\-]+$/.test(String(word)) ? word : `"${word}"`));
  return `Record again with: npx toolschool lab ${quoted.join(' ')}`;
}

function replayed(path: string, versions: ToolsVersion[], options: RunOptions): Contest {
  const { runs } = readStoredFile(
    pathAsTyped(path),
    RECORDING_FILE,
    nameOfOption('record', options),
  );
  if (options.model.length > 0) {
    activity.emit(
      'notice',
      `The recording answers, so ${nameOfOption('model', options)} is not used.`,
    );
  }
  const fix = recordCommand(options, versions, runs);
  const entrants = versions.flatMap((version) => {
    const own = runs.filter(({ versus }) => versus === version.versus);
    return (own.length > 0 ? own : runs.filter(({ versus }) => !versus)).map((run) => ({
      ...version,
      connection: playBack(run, fix),
      isAgents: run.isAgents ?? false,
    }));
  });
  if (entrants.length > 0) return { entrants, finish() {} };
  throw new InputError(`${path} has no run of these tools.`, fix);
}

function recorded(path: string, { entrants, finish }: Contest): Contest {
  const old = readBeforeReplacing(path, RECORDING_FILE)?.runs ?? [];
  if (entrants.some(({ connection }) => connection.source.kind !== 'live')) {
    throw new InputError(
      'Only a language model is recorded.',
      'The offline router needs no recording. Name a model.',
    );
  }
  const tapings = entrants.map((entrant) => ({ entrant, ...tape(entrant.connection) }));
  return {
    entrants: tapings.map(({ entrant, connection }) => ({ ...entrant, connection })),
    finish() {
      const runs = tapings.map(({ entrant: { connection, isAgents, versus }, take }) => {
        const run = { model: connection.source.id, isAgents: isAgents || undefined, versus };
        const said = take();
        // An unchanged recording keeps its date, and so makes no diff.
        const { recordedAt = new Date().toISOString().slice(0, 10) } =
          old.find(
            (each) =>
              each.model === run.model &&
              JSON.stringify(each.exchanges) === JSON.stringify(said.exchanges),
          ) ?? {};
        return { ...run, recordedAt, ...said };
      });
      writeStoredFile(path, RECORDING_FILE, { runs });
      finish();
    },
  };
}

/** All are connected before any is asked, so that a wrong name costs no wait and no quota. */
async function live(versions: ToolsVersion[], options: RunOptions): Promise<Contest> {
  const entrants: Entrant[] = [];
  const finishers: (() => void)[] = [];
  for (const version of versions) {
    const given = options.model.length > 0 ? options.model : version.tools.usualModel;
    const ids = new Set<string>();
    for (const wanted of wantedModels(given, nameOfOption('model', options))) {
      const { source, finish, ...connection } = await connectCached(
        wanted,
        version.tools,
        options.fresh,
      );
      if (source.kind === 'offline' && source.note) {
        throw new ModelError(
          source.note,
          'The word-matching router answers only if you name the model "offline".',
        );
      }
      // Two names with one id are one model. Two objects may be two.
      if (ids.has(source.id) && !source.uncached) continue;
      const id = ids.has(source.id) ? `${source.id} (${ids.size + 1})` : source.id;
      ids.add(id);
      finishers.push(finish);
      entrants.push({
        ...version,
        connection: { ...connection, source: { ...source, id } },
        isAgents: wanted === 'agent',
      });
    }
  }
  return {
    entrants,
    finish() {
      for (const finish of finishers) finish();
    },
  };
}

/** Pairs each version of the tools with each model, live or recorded. */
export async function openContest(versions: ToolsVersion[], options: RunOptions): Promise<Contest> {
  if (options.replay) return replayed(options.replay, versions, options);
  const contest = await live(versions, options);
  return options.record ? recorded(pathAsTyped(options.record), contest) : contest;
}
