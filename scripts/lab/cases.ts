import { EXIT, InputError, ModelError } from '../../src/base/errors.ts';
import { didYouMean } from '../../src/base/nearest.ts';
import { count, shorten } from '../../src/base/phrases.ts';
import type { CaseFile } from '../../src/cases/case.ts';
import { draftCases, planDrafts } from '../../src/cases/drafts/draft.ts';
import { checkDestination, freeName, saveCases } from '../../src/cases/drafts/save.ts';
import { skeletonFor } from '../../src/cases/drafts/skeleton.ts';
import { hasLabel, toolsOfLabel } from '../../src/cases/label.ts';
import { casesFromLog } from '../../src/cases/logs/from-log.ts';
import { readLog } from '../../src/cases/logs/read-log.ts';
import { tasksFromLog } from '../../src/cases/logs/tasks-from-log.ts';
import { findLesson } from '../../src/course/lesson-tools.ts';
import { connectCached, type WantedModel, wantedModels } from '../../src/lab/models.ts';
import type { Connection } from '../../src/model/connection.ts';
import { type LabTool, type OpenTools, openTools } from '../../src/tools/load-tools.ts';
import { note, print } from '../../src/views/terminal/output.ts';
import { color, paragraph } from '../../src/views/terminal/text.ts';
import { defineCommand } from '../command.ts';
import { trackProgress } from './progress.ts';

const EACH = { usual: 2, most: 10 };
const MOST_TOOLS_DRAFTED = 200;

/** A case file, and what to say of it after it is written. */
type Made = CaseFile & { note: string; detail?: string };

function tally(items: string[]): string {
  const counted = [...new Set(items)].map(
    (item) => `${item} ${items.filter((each) => each === item).length}`,
  );
  return counted.join(', ');
}

function readEach(text = String(EACH.usual)): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= EACH.most) return Number(text);
  throw new InputError(`--each is "${text}".`, `Give a whole number from 1 to ${EACH.most}.`);
}

function chosenTools(tools: LabTool[], typed?: string[]): LabTool[] {
  const wanted = typed?.flatMap((value) => value.split(',')).map((name) => name.trim());
  const names = tools.map(({ name }) => name);
  const unknown = wanted?.find((name) => !names.includes(name));
  if (unknown === undefined) return tools.filter(({ name }) => wanted?.includes(name) ?? true);
  throw new InputError(
    `--tool names "${unknown}", and there is no such tool.`,
    `${didYouMean(unknown, names)}The tools are ${shorten(names.join(', '), 300)}.`,
  );
}

function fromLogs(logs: string[], open: OpenTools, asTasks?: boolean): Made {
  const conversations = logs.flatMap(readLog);
  const tools = [...open.tools, ...(open.deferredTools ?? [])];
  const { cases, remarks } = asTasks
    ? tasksFromLog(conversations, { tools, canAsk: open.handlers !== undefined })
    : casesFromLog(conversations, open);
  for (const remark of remarks) note(remark);
  if (cases.length === 0) {
    throw new InputError(
      `No case could be made from ${logs.join(', ')}.`,
      'Log the messages that were sent, with or without the reply. docs/first-cases.md shows the shapes that are read.',
    );
  }
  const unlabelled = cases.filter((each) => !hasLabel(each)).length;
  return {
    cases,
    note: 'From a log. Each label is only what the model did at the time, and may be wrong: read them before you trust them.',
    detail:
      unlabelled > 0
        ? `With no label, shown as "?": ${unlabelled}. The lab runs those too, and shows where they go.`
        : undefined,
  };
}

async function fromModel(
  connection: Connection,
  tools: LabTool[],
  plan: () => ReturnType<typeof planDrafts>,
): Promise<Made> {
  const { id } = connection.source;
  if (tools.length > MOST_TOOLS_DRAFTED) {
    throw new InputError(
      `There are ${count(tools.length, 'tool')}, and one run drafts for up to ${MOST_TOOLS_DRAFTED}.`,
      'Choose some with --tool.',
    );
  }
  const assignments = plan();
  note(`Drafting with ${id}, in up to ${count(assignments.length, 'call')}.`);
  const progress = trackProgress(assignments.length);
  const { cases, kinds, dropped } = await draftCases(
    connection,
    assignments,
    progress.onReply,
  ).finally(progress.stop);
  if (cases.length === 0) {
    throw new ModelError(
      `${id} wrote no usable request.`,
      'Try another with --model, or get a skeleton to fill in with --model offline.',
    );
  }
  const covered = new Set(cases.flatMap(toolsOfLabel));
  const bare = tools.flatMap(({ name }) => (covered.has(name) ? [] : name));
  if (bare.length > 0) note(`No usable draft for ${bare.join(', ')}. Write those yourself.`);
  return {
    cases,
    note: `Drafted by ${id}, and model-labelled: read each request and its tool before you trust them.`,
    detail: `Kept: ${tally(kinds)}. Dropped: ${tally(dropped) || 'none'}.`,
  };
}

function asSkeleton(tools: LabTool[]): Made {
  return {
    cases: skeletonFor(tools),
    note: 'A skeleton: replace each TODO with a request, as a user would type it.',
    detail: 'No model was used. For drafts, name one with --model, or give a log with --from.',
  };
}

function quoted(word: string): string {
  return /^[\w./:@#\\-]+$/.test(word) ? word : `"${word}"`;
}

export default defineCommand(
  {
    name: 'cases',
    summary:
      'Writes a first case file for the lab: drafted by a model, taken from a log, or with neither, a skeleton to fill in. TOOLS is whatever the lab takes. No file is overwritten.',
    positionals: ['TOOLS...'],
    flags: {
      out: {
        value: 'FILE',
        help: 'CSV, TSV, JSON, JSONL or YAML. Otherwise cases.csv, or cases.json for a log',
      },
      from: {
        value: 'LOG',
        repeats: true,
        help: 'Take the cases from logged traffic, with no model',
      },
      tasks: { help: 'With --from, make each conversation one task, with its real results' },
      model: {
        value: 'MODEL',
        help: "As the MODEL setting, or agent for the agent's own. offline gives a skeleton",
      },
      each: { value: 'N', help: `Drafts of each kind for each tool. Otherwise ${EACH.usual}` },
      tool: { value: 'NAME', repeats: true, help: 'Write cases for this tool only' },
      fresh: { help: 'Ask the model again, instead of using cached replies' },
    },
    example: 'toolschool cases tools.ts --out cases.yaml',
  },
  async ({ positionals: sources, flags }) => {
    const {
      from: logs,
      tasks,
      out = freeName(logs ? 'cases.json' : 'cases.csv'),
      ...drafting
    } = flags;
    const [forDrafts] = Object.keys(drafting);
    if (logs && forDrafts)
      throw new InputError(
        `--${forDrafts} is for drafts, and --from makes none.`,
        'Give one or the other.',
      );
    if (tasks && !logs) throw new InputError('--tasks needs --from.', 'Add it, with a log.');
    const each = readEach(flags.each);
    checkDestination(out);

    async function make(open: OpenTools): Promise<Made> {
      if (logs) return fromLogs(logs, open, tasks);
      const tools = chosenTools(open.tools, flags.tool);
      const [wanted] = wantedModels(flags.model, '--model') as [WantedModel];
      const connection = await connectCached(wanted, open, flags.fresh);
      if (connection.source.note) note(connection.source.note);
      if (connection.source.kind !== 'live') return asSkeleton(tools);
      const made = await fromModel(connection, tools, () => planDrafts(tools, open.tools, each));
      connection.finish();
      return made;
    }

    const open = await openTools(sources, findLesson);
    const { detail, ...file } = await make(open).finally(open.close);
    const { name, cases } = saveCases(file, out);
    // A server's command may hold a secret, so it is not printed back.
    const again = sources.length === open.files?.length ? sources.map(quoted) : ['TOOLS'];
    print(
      paragraph(`Wrote ${count(cases.length, 'case')} to ${name}.`, {
        lead: '✓ ',
        paint: color.green,
      }),
      paragraph([detail, file.note].filter(Boolean).join('\n'), { lead: '  ' }),
      paragraph(`Then run: toolschool lab ${again.join(' ')} ${quoted(name)}`, { lead: '  ' }),
    );
    return EXIT.done;
  },
);
