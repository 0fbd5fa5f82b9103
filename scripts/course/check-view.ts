import { count } from '../../src/base/phrases.ts';
import type { CheckedCase, CheckReport } from '../../src/course/check/report.ts';
import { lessonAfter } from '../../src/course/course.ts';
import type { LoadedLesson } from '../../src/course/lesson.ts';
import { isPlumbingFault } from '../../src/judge/outcome.ts';
import { color, labelled, type Paint, paragraph } from '../../src/views/terminal/text.ts';

const MARKS: Record<CheckedCase['status'], { mark: string; paint: Paint; tag?: string }> = {
  passed: { mark: '✓', paint: color.green },
  failed: { mark: '✗', paint: color.red },
  advice: { mark: '~', paint: color.yellow, tag: 'advice; not counted' },
  'model-limit': { mark: '~', paint: color.yellow, tag: 'not counted' },
  'cannot-judge': { mark: '!', paint: color.yellow, tag: 'cannot be judged' },
  'needs-live': { mark: '?', paint: color.yellow, tag: 'needs a live model' },
  skipped: { mark: '-', paint: color.dim, tag: 'not run' },
};

export function renderCase({ name, status, required, scripted }: CheckedCase): string {
  const isRequired = status === 'failed' && required && !scripted;
  const { mark, paint, tag = isRequired ? 'required' : undefined } = MARKS[status];
  return paragraph(tag ? `${name} [${tag}]` : name, { lead: `  ${mark} `, paintLead: paint });
}

export function renderSkipped({ cases }: CheckReport): string[] {
  const skipped = cases.filter(({ status }) => status === 'skipped').length;
  const text = `The check left out ${count(skipped, 'case')}, which could not change the verdict.`;
  return skipped > 0 ? [paragraph(text, { paint: color.dim })] : [];
}

function renderCoaching({ name, status, outcome, where }: CheckedCase): string {
  const { mark, paint } = MARKS[status];
  const rows = [
    ['Expected', outcome?.expected],
    ['Happened', outcome?.happened],
    ['Likely cause', outcome?.advice],
    ['Look at', where],
  ];
  return [
    paragraph(name, { lead: `${mark} `, paint }),
    ...rows.flatMap(([label = '', text]) =>
      text ? paragraph(text, { lead: `  ${label.padEnd(13)}`, paintLead: color.dim }) : [],
    ),
  ].join('\n');
}

/** The first failure at each place in the code: ten misses of one blank description teach no more. */
export function renderFailures({ cases, verdict }: CheckReport, most: number): string[] {
  const failures = cases.filter(
    ({ status }) => status === 'failed' || (status === 'advice' && verdict !== 'failed'),
  );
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
  const uncounted = cases.filter(({ status }) => status === 'model-limit');
  if (uncounted.length === 0) return [];
  const whose = source.kind === 'offline' ? 'the offline router' : source.id;
  const reasons = new Set(uncounted.flatMap((each) => unusableReply(each) ?? each.limit ?? []));
  const text = `The solution also misses ${count(uncounted.length, 'case')} marked "not counted". That is a limit of ${whose}, so it does not count against you.`;
  return [paragraph([text, ...reasons].join(' '), { lead: '~ ', paintLead: color.yellow })];
}

export function renderVerdict(
  lesson: LoadedLesson,
  { verdict, cases, source, mayMiss }: CheckReport,
): string {
  const confirm = `For a model's verdict, set one up (npm run doctor), then: npm run check ${lesson.id}`;
  const having = (status: CheckedCase['status']): CheckedCase[] =>
    cases.filter((each) => each.status === status);
  const missed = having('failed').length;
  const required = having('failed').filter((each) => each.required).length;
  const rule =
    required > 0
      ? `${count(required, 'required case')} failed.`
      : `You missed ${missed}, and the pass mark allows ${mayMiss}.`;
  const score = `${count(having('passed').length, 'case')} passed.${missed > 0 ? ` ${rule}` : ''}`;
  const unjudged = having('needs-live').length;
  const [undecided] = having('cannot-judge');

  switch (verdict) {
    case 'passed':
      return paragraph(`Passed. ${score}`, { lead: '✓ ', paint: color.green });
    case 'passed-offline': {
      const why = `The check found nothing wrong that code can see, but no language model has read your work${unjudged > 0 ? `, and ${count(unjudged, 'case')} can be run only on one` : ''}.`;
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
          : `On this model, even the solution misses a case that the lesson depends on: ${undecided?.name ?? 'all of them.'} ${unusableReply(undecided) ?? ''} Choose another model in shared/model.ts, or ask this one again: npm run check ${lesson.id} -- --fresh`;
      return paragraph(`${source.id} cannot judge this lesson. ${why}`, {
        lead: '! ',
        paintLead: color.yellow,
      });
    }
  }
}

export function renderDebrief(lesson: LoadedLesson, { verdict }: CheckReport): string[] {
  const block = (title: string, text?: string): string[] =>
    text ? [`${color.bold(title)}\n${paragraph(text, { lead: '  ' })}`] : [];
  if (verdict === 'passed') return block('Why it works', lesson.debrief);
  return verdict === 'passed-offline' ? block('What this shows', lesson.offlineDebrief) : [];
}

export function renderNext({ id }: LoadedLesson, { verdict }: CheckReport): string {
  if (verdict === 'failed')
    return labelled('Next', `Edit and check again. Stuck? npm run hint ${id}`);
  const next = lessonAfter(id);
  const onward = next
    ? `Go on: read ${next}/README.md, then npm run ${next}`
    : 'That was the last lesson. Try your own tools: docs/lab.md';
  return labelled('Next', `Compare with the solution: npm run diff ${id}\n${onward}`);
}
