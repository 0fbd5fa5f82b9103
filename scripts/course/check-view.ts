import { count } from '../../src/base/phrases.ts';
import { isPlumbingFault } from '../../src/judge/outcome.ts';
import type { CheckedCase, CheckReport } from '../../src/lesson/check/report.ts';
import { lessonAfter } from '../../src/lesson/course.ts';
import type { LoadedLesson } from '../../src/lesson/lesson.ts';
import { color, labelled, type Paint, paragraph } from '../../src/views/terminal/text.ts';

const MARKS: Record<CheckedCase['status'], { mark: string; paint: Paint; tag?: string }> = {
  passed: { mark: '✓', paint: color.green },
  failed: { mark: '✗', paint: color.red },
  'model-limit': { mark: '~', paint: color.yellow, tag: 'excused' },
  'cannot-judge': { mark: '!', paint: color.yellow, tag: 'cannot be judged' },
  'needs-live': { mark: '?', paint: color.yellow, tag: 'needs a live model' },
  skipped: { mark: '-', paint: color.dim, tag: 'not run' },
};

export function renderCase({ name, status, required, scripted }: CheckedCase): string {
  const isEssential = status === 'failed' && required && !scripted;
  const { mark, paint, tag = isEssential ? 'must pass' : undefined } = MARKS[status];
  return paragraph(tag ? `${name} [${tag}]` : name, { lead: `  ${mark} `, paintLead: paint });
}

function renderCoaching({ name, outcome, where }: CheckedCase): string {
  const rows = [
    ['Expected', outcome?.expected],
    ['Happened', outcome?.happened],
    ['Likely cause', outcome?.advice],
    ['Look at', where],
  ];
  return [
    paragraph(name, { lead: '✗ ', paint: color.red }),
    ...rows.flatMap(([label = '', text]) =>
      text ? paragraph(text, { lead: `  ${label.padEnd(13)}`, paintLead: color.dim }) : [],
    ),
  ].join('\n');
}

/** The first failure at each place in the code: ten misses of one blank description teach no more. */
export function renderFailures({ cases }: CheckReport, most: number): string[] {
  const failures = cases.filter(({ status }) => status === 'failed');
  // What a model did teaches more than a rule about the code, so it goes first.
  const ordered = [
    ...failures.filter(({ scripted }) => !scripted),
    ...failures.filter(({ scripted }) => scripted),
  ];
  const distinct = ordered.filter(
    (failure, index) => ordered.findIndex(({ where }) => where === failure.where) === index,
  );
  return distinct.slice(0, most).map(renderCoaching);
}

/** A reply that could not be used is the real cause of a miss, whatever limit the lesson lists. */
function unusableReply(result?: CheckedCase): string | undefined {
  const outcome = result?.outcome;
  return outcome && isPlumbingFault(outcome.kind) ? outcome.happened : undefined;
}

export function renderLimits({ cases, source }: CheckReport): string[] {
  const excused = cases.filter(({ status }) => status === 'model-limit');
  if (excused.length === 0) return [];
  const whose = source.kind === 'offline' ? 'the offline router' : source.id;
  const reasons = new Set(excused.flatMap((each) => unusableReply(each) ?? each.limit ?? []));
  const text = `The answer misses the ${count(excused.length, 'excused case')} too: a limit of ${whose}, which does not count against you.`;
  return [paragraph([text, ...reasons].join(' '), { lead: '~ ', paintLead: color.yellow })];
}

export function renderVerdict(
  lesson: LoadedLesson,
  { verdict, cases, source, mayMiss }: CheckReport,
  confirm = `Set up a model (npm run doctor), then: npm run check ${lesson.id}`,
): string {
  const having = (status: CheckedCase['status']): CheckedCase[] =>
    cases.filter((each) => each.status === status);
  const missed = having('failed').length;
  const essential = having('failed').filter(({ required }) => required).length;
  const rule =
    essential > 0
      ? `The missed include ${count(essential, 'case')} that must pass.`
      : `The pass mark allows ${mayMiss} missed.`;
  const allowance = mayMiss > 0 && missed > 0 ? ` ${rule}` : '';
  const score = `${having('passed').length} of ${having('passed').length + missed} judged cases are right.${allowance}`;
  const unjudged = having('needs-live').length;
  const [undecided] = having('cannot-judge');

  switch (verdict) {
    case 'passed':
      return paragraph(`Passed. ${score}`, { lead: '✓ ', paint: color.green });
    case 'passed-offline': {
      const why =
        unjudged > 0
          ? `${count(unjudged, 'case')} can be judged only by a language model.`
          : 'Word matching is no language model, and it rewards keyword stuffing.';
      return `${paragraph(`Passed offline. ${score}`, { lead: '✓ ', paint: color.green })}\n${paragraph(`${why} ${confirm}`, { lead: '  ' })}`;
    }
    case 'failed':
      return paragraph(`Not yet. ${score}`, { lead: '✗ ', paint: color.red });
    case 'needs-live':
      return paragraph(
        `Needs a live model: this is neither a pass nor a failure. ${lesson.needsLiveModel} ${confirm}`,
        { lead: '? ', paintLead: color.yellow },
      );
    case 'cannot-judge': {
      const why =
        undecided?.outcome?.kind === 'prompt-cut'
          ? undecided.outcome.happened
          : `The answer itself misses a core case: ${undecided?.name} ${unusableReply(undecided) ?? ''} Choose another model in shared/model.ts, or ask this one again: npm run check ${lesson.id} -- --fresh`;
      return paragraph(`${source.id} cannot judge this lesson. ${why}`, {
        lead: '! ',
        paintLead: color.yellow,
      });
    }
  }
}

export function renderDebrief({ debrief }: LoadedLesson): string {
  return `${color.bold('Why it works')}\n${paragraph(debrief, { lead: '  ' })}`;
}

export function renderNext({ id }: LoadedLesson, { verdict }: CheckReport): string {
  if (verdict === 'failed')
    return labelled('Next', `Edit and check again. Stuck? npm run hint ${id}`);
  const next = lessonAfter(id);
  const onward = next
    ? `Go on: read ${next}/README.md, then npm run ${next}`
    : 'That was the last lesson. Try your own tools: docs/lab.md';
  return labelled('Next', `Compare with the answer: npm run diff ${id}\n${onward}`);
}
