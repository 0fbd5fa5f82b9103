import { basename, dirname, join } from 'node:path';
import { MODEL } from '../../shared/model.ts';
import { EXIT, ModelError } from '../base/errors.ts';
import { courseRoot } from '../base/paths.ts';
import { loadEnvFile } from '../base/settings.ts';
import { isPlumbingFault } from '../judge/outcome.ts';
import { connect } from '../model/connect.ts';
import type { Connection } from '../model/connection.ts';
import { chosenModel } from '../model/model-choice.ts';
import { replyText, type Trace, toolCallsOf, usageOf } from '../trace/trace.ts';
import { type Answerer, traceRun } from '../trace/trace-run.ts';
import { helpText, wantsHelp } from '../views/terminal/arguments.ts';
import { attachTerminal, note, print, printJson, reportError } from '../views/terminal/output.ts';
import { confirm, isInteractive } from '../views/terminal/prompt.ts';
import { loadLesson } from './course.ts';
import { judgeRun } from './judge-run.ts';
import type { LoadedLesson } from './lesson.ts';
import { pickQuery } from './pick-query.ts';
import { parseRunOptions, type RunFlags, runUsage } from './run-options.ts';
import { createRunView } from './run-view.ts';

/** What answers this run, and the time that its tools see. */
async function chooseSource(lesson: LoadedLesson, flags: RunFlags): Promise<Connection> {
  if (flags.recorded) {
    const { replay } = await import('../trace/replay.ts');
    const { requireRecording } = await import('../trace/recording.ts');
    return replay(requireRecording(lesson));
  }
  if (flags.you) return (await import('./play.ts')).playInTerminal(lesson);
  return connect(lesson.routerOnly ? { provider: 'offline' } : chosenModel(MODEL));
}

async function approve(question: string, flags: RunFlags): Promise<boolean> {
  const isApproved = flags.yes || flags.recorded;
  if (!isApproved && isInteractive()) return confirm(question);
  const why = flags.recorded
    ? 'yes, as in the recording'
    : flags.yes
      ? 'yes (--yes)'
      : 'no: there is no terminal to ask on, and no --yes';
  note(`${question} ${why}`);
  return Boolean(isApproved);
}

function asJson(trace: Trace): object {
  const { source, question, steps, result, ms } = trace;
  return {
    model: source.kind === 'recording' ? `recording of ${source.id}` : source.id,
    source,
    question,
    toolCalls: toolCallsOf(trace).map(({ name, input, output = null, status, error }) => ({
      name,
      input,
      output,
      status,
      error,
    })),
    text: replyText(trace),
    result,
    steps: steps.length,
    usage: usageOf(trace),
    ms: Math.round(ms),
  };
}

async function runLesson(
  folder: string,
  answerer: Answerer,
  inFile: unknown,
  argv: string[],
): Promise<number> {
  const lesson = await loadLesson(basename(dirname(folder)));
  const command = basename(folder) === 'finish' ? `${lesson.id}:finish` : lesson.id;
  const usage = runUsage(lesson, command);
  if (wantsHelp(argv)) {
    print(helpText(usage));
    return EXIT.done;
  }
  const { positionals, flags } = parseRunOptions(usage, argv);
  loadEnvFile(join(courseRoot, '.env'));
  const mode = Object.entries(lesson.modes ?? {}).find(([flag]) => flag in flags)?.[1];
  if (mode) return mode.run({ answerer, connect: () => connect(chosenModel(MODEL)) });

  const { question, query } = pickQuery(lesson, inFile, positionals[0]);
  const connection = await chooseSource(lesson, flags);
  const view = createRunView({ lesson, folder, command, query, flags });
  const trace = await traceRun(answerer, connection, {
    question,
    hideNames: flags['hide-names'],
    clock: connection.clock,
    beforeCall: view.beforeCall,
    onText: view.onText,
    approve: (asked) => view.pause(() => approve(asked, flags)),
  }).finally(view.stop);
  if (trace.failure?.kind === 'prompt-cut' || trace.failure?.kind === 'blocked') {
    const [cause = '', ...fix] = trace.failure.message.split('\n');
    throw new ModelError(cause, fix.join('\n'));
  }
  if (flags.context)
    await (await import('../trace/token-split.ts')).addTokenSplits(trace, connection);

  const outcome = await judgeRun(lesson, trace, query);
  if (flags.json) {
    const calls = trace.steps.map(({ stopReason, usage, modelVersion, split, wire, request }) => ({
      stopReason,
      usage,
      modelVersion,
      context: flags.context ? split : undefined,
      raw: flags.raw ? (wire ?? request) : undefined,
    }));
    printJson({ ...asJson(trace), outcome, modelCalls: calls });
  } else {
    await view.finish(trace, outcome);
  }
  // A misroute is a run that did its job. A reply that could not be used is not.
  return isPlumbingFault(outcome.kind) ? EXIT.failed : EXIT.done;
}

/** `npm run LESSON`, from the arguments to the exit status. */
export async function runCommand(...args: Parameters<typeof runLesson>): Promise<number> {
  attachTerminal();
  return runLesson(...args).catch(reportError);
}
