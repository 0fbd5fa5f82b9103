import type { JSX } from 'preact';
import type { Source } from '../../../model/connection.ts';
import { Button } from '../ui/controls.tsx';
import { Alert } from '../ui/states.tsx';
import { areIdentical } from './drafts/rows.ts';
import { StepButtons } from './drafts/step-buttons.tsx';
import type { RequestsProps } from './requests-panel.tsx';
import { ModelScore, RouterScore } from './scores.tsx';
import type { RowActions } from './use-rows.ts';
import { type SaveFormat, useSaveCases } from './use-save-cases.tsx';

interface Props extends RequestsProps {
  live?: Source;
  actions: RowActions;
}

/** CSV, and the case file's own format if that is another. */
function formatsFor(casesFile = ''): SaveFormat[] {
  if (/\.ya?ml$/i.test(casesFile)) return ['csv', 'yaml'];
  return /\.json$/i.test(casesFile) ? ['csv', 'json'] : ['csv'];
}

function SourceChanged({ actions }: Pick<Props, 'actions'>): JSX.Element {
  return (
    <div class="note choose" role="status">
      <p>
        <b>The source's requests changed under this draft.</b> Until you merge them, they are not on
        this page, or in a file that you save from it.
      </p>
      <Button isOnce onClick={actions.merge}>
        Merge
      </Button>
      <Button isOnce look="quiet" onClick={actions.keepMine}>
        Keep mine
      </Button>
    </div>
  );
}

/** What stays in view above the rows: the buttons, the scores and any notice. */
export function RequestsHead(props: Props): JSX.Element {
  const { loaded, workbench, bench, rows, routed, answers, live, actions } = props;
  const { requests, sourceRows } = workbench;
  const isDraft = requests.value.rows !== sourceRows;
  const saving = useSaveCases(bench, rows, (live && props.model.flag) ?? 'offline');
  const problem = routed.problem ?? answers.problem;

  return (
    <div class="pinned">
      <header class="row">
        <div class="score">
          <div class="line">
            <h2>Requests {isDraft && <span class="tag">draft</span>}</h2>
            <StepButtons {...requests} />
            {isDraft && (
              <Button
                look="quiet"
                icon="revert"
                title="Go back to the source's requests"
                onClick={actions.revert}
              >
                Revert
              </Button>
            )}
          </div>
          <div class="line">
            <Button icon="plus" onClick={actions.add}>
              Add
            </Button>
            {formatsFor(loaded.casesFile).map((format) => (
              <Button
                key={format}
                look="quiet"
                icon="save"
                disabled={bench.cases.length === 0}
                onClick={() => saving.save(format)}
              >
                Save as {format.toUpperCase()}
              </Button>
            ))}
          </div>
          <p class="changes key">
            <mark class="word">matched word</mark> <mark class="value">argument</mark>
          </p>
        </div>
        <RouterScore routed={routed} />
        {live && <ModelScore source={live} answers={answers} cases={bench.cases} />}
      </header>
      {problem && <Alert problem={problem} />}
      {saving.note}
      {isDraft && !areIdentical(requests.value.was, sourceRows) && (
        <SourceChanged actions={actions} />
      )}
    </div>
  );
}
