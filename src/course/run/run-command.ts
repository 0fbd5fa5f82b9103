import { basename, dirname, join } from 'node:path';
import { MODEL } from '../../../shared/model.ts';
import { EXIT, ModelError } from '../../base/errors.ts';
import { courseRoot } from '../../base/paths.ts';
import { loadEnvFile } from '../../base/settings.ts';
import { isPlumbingFault } from '../../judge/outcome.ts';
import { connect } from '../../model/connect.ts';
import { chosenModel } from '../../model/model-choice.ts';
import { replyText, type Trace, toolCallsOf, usageOf } from '../../trace/trace.ts';
import type { Answerer } from '../../trace/trace-run.ts';
import { helpText, wantsHelp } from '../../views/terminal/arguments.ts';
import {
  attachTerminal,
  note,
  print,
  printJson,
  reportError,
  startSpinner,
} from '../../views/terminal/output.ts';
import { confirm, isInteractive } from '../../views/terminal/prompt.ts';
import { loadLesson } from '../course.ts';
import type { LoadedLesson } from '../lesson.ts';
import { type AnsweredBy, judgeRun, runLesson } from '../run-lesson.ts';
import { pickQuery } from './pick-query.ts';
import { parseRunOptions, type RunFlags, runUsage } from './run-options.ts';
import { createRunView } from './run-view.ts';

async function chooseSource(lesson: LoadedLesson, flags: RunFlags): Promise<AnsweredBy> {
  if (flags.recorded) return 'recording';
  return flags.you ? (await import('./play.ts')).playInTerminal(lesson) : chosenModel(MODEL);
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
    turns: trace.turns,
    steps: steps.length,
    usage: usageOf(trace),
    ms: Math.round(ms),
  };
}

async function runInTerminal(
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
  if (mode) return mode.run({ answerer, folder, connect: () => connect(chosenModel(MODEL)) });

  const [first, ...typedFollowUps] = positionals;
  const { question, query: picked } = pickQuery(lesson, inFile, first);
  // With follow-ups of the learner's own, the conversation is no longer the lesson's query.
  const query = typedFollowUps.length > 0 ? undefined : picked;
  const view = createRunView({ lesson, folder, command, query, flags });
  const { trace, connection } = await runLesson(lesson, {
    code: answerer,
    answeredBy: await chooseSource(lesson, flags),
    question,
    followUps: typedFollowUps.length > 0 ? typedFollowUps : undefined,
    hideNames: flags['hide-names'],
    beforeCall: view.beforeCall,
    onText: view.onText,
    approve: (asked) => view.pause(() => approve(asked, flags)),
  }).finally(view.stop);
  if (trace.failure?.kind === 'prompt-cut' || trace.failure?.kind === 'blocked') {
    const [cause = '', ...fix] = trace.failure.message.split('\n');
    throw new ModelError(cause, fix.join('\n'));
  }
  if (flags.context) {
    const { addTokenSplits } = await import('../../trace/token-split.ts');
    await addTokenSplits(trace, connection).finally(startSpinner('Counting tokens').stop);
  }

  const outcome = await judgeRun(lesson, trace);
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
  const isUnusable =
    isPlumbingFault(outcome.kind) || toolCallsOf(trace).at(-1)?.status === 'invalid';
  return isUnusable ? EXIT.failed : EXIT.done;
}

/** `npm run LESSON`, from the arguments to the exit status. */
export async function runCommand(...args: Parameters<typeof runInTerminal>): Promise<number> {
  attachTerminal();
  return runInTerminal(...args).catch(reportError);
}
