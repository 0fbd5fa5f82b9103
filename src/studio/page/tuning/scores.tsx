import type { JSX } from 'preact';
import type { Source } from '../../../model/connection.ts';
import { Button } from '../ui/controls.tsx';
import { Fetching } from '../ui/fetching.tsx';
import { Loading } from '../ui/states.tsx';
import type { ChosenModel } from '../use-model.ts';
import { ChangeTag } from './cells.tsx';
import type { Tally } from './tally.ts';
import type { Answers } from './use-answers.ts';
import type { TriedCase } from './use-checked.ts';
import type { Routed } from './use-router.ts';

function Score({ summary: { passed, total } }: Tally): JSX.Element {
  return (
    <p class="passed">
      <b>{passed}</b> of {total} pass
    </p>
  );
}

function Changes({ changes, cause }: Pick<Tally, 'changes'> & { cause: string }): JSX.Element {
  const tags = (['fixed', 'broken'] as const).flatMap((change) => {
    const total = [...changes.values()].filter((each) => each === change).length;
    return total > 0 ? <ChangeTag change={change}> {total}</ChangeTag> : [];
  });
  return (
    <p class="changes">
      {cause} {tags.length > 0 ? tags : 'fixed and broke none'}
    </p>
  );
}

export function RouterScore({ routed }: { routed: Routed }): JSX.Element {
  const needModel = [...routed.results.values()].filter(
    ({ outcome }) => outcome.kind === 'needs-live',
  ).length;
  return (
    <div class="score router" role="status" aria-busy={!routed.isAllCurrent}>
      <h3>Offline router</h3>
      {routed.summary.total > 0 && <Score {...routed} />}
      {needModel > 0 && <span class="tag warn">{needModel} left for a model</span>}
      {routed.cause ? (
        <Changes changes={routed.changes} cause={routed.cause} />
      ) : (
        <p class="changes">Word matching, no model.</p>
      )}
    </div>
  );
}

/** In place of the model's column. */
export function NoModel({ source, problem, notices, lookAgain }: ChosenModel): JSX.Element {
  const why = problem ? `${problem.cause} ${problem.fix}` : source?.note;
  return (
    <footer class="no-model">
      {source || problem ? (
        <p>
          <b>No language model to run these on.</b>{' '}
          {why ?? 'MODEL is offline. To get a live one: npm run doctor'}
        </p>
      ) : notices ? (
        <Fetching notices={notices} />
      ) : (
        <Loading>Looking for a model</Loading>
      )}
      {why && <Button onClick={lookAgain}>Look again</Button>}
    </footer>
  );
}

interface Props {
  source: Source;
  answers: Answers;
  cases: TriedCase[];
}

export function ModelScore({ source, answers, cases }: Props): JSX.Element {
  const { queue, asked, stale, summary, changes, results } = answers;
  const unrun = results.size > 0 ? cases.length - results.size : 0;
  const isRunning = queue.length > 0;
  const done = asked - queue.length;
  return (
    <div class="score model" role="status">
      <h3 title={source.label}>{source.label}</h3>
      <div class="line">
        {summary.total > 0 && !isRunning && <Score {...answers} />}
        {isRunning && (
          <p class="passed">
            <b>{done}</b> of {asked} done
          </p>
        )}
        <Button
          look={isRunning ? 'plain' : 'primary'}
          icon={isRunning ? 'stop' : 'play'}
          disabled={cases.length === 0 && !isRunning}
          onClick={() => (isRunning ? answers.cancel() : answers.ask(cases))}
        >
          {isRunning ? 'Cancel' : 'Run all'}
        </Button>
      </div>
      {isRunning ? (
        <progress value={done} max={asked} aria-label="Requests answered" />
      ) : stale.size + unrun > 0 ? (
        <p class="changes">
          {unrun > 0 && <span class="tag warn">{unrun} not run</span>}
          {stale.size > 0 && <span class="tag warn">{stale.size} older than the wording</span>}
        </p>
      ) : changes.size > 0 ? (
        <Changes changes={changes} cause="New wording" />
      ) : (
        <p class="changes">
          {cases.some(({ steps }) => steps) ? 'No tool is run.' : 'One call for each request.'}
        </p>
      )}
    </div>
  );
}
