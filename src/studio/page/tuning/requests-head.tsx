import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Source } from '../../../model/connection.ts';
import type { Problem } from '../../server/endpoint.ts';
import type { Loaded } from '../../server/project.ts';
import { count } from '../format.ts';
import { Button } from '../ui/controls.tsx';
import { Alert } from '../ui/states.tsx';
import { type Drafts, isJudged, type RequestDraft } from './drafts.ts';
import { CASES_FILE, SaveCases } from './save-cases.tsx';
import { ModelScore, RouterScore } from './scores.tsx';
import type { Answers } from './use-answers.ts';
import type { Routed } from './use-router.ts';
import type { RowActions } from './use-rows.ts';

interface Props {
  loaded: Loaded;
  cases: RequestDraft[];
  draft: Drafts['requests'];
  routed: Routed;
  answers: Answers;
  live?: Source;
  actions: RowActions;
}

/** What stays in view above the rows: the buttons, the scores and any notice. */
export function RequestsHead(props: Props): JSX.Element {
  const { loaded, cases, draft, routed, answers, live, actions } = props;
  const [saved, setSaved] = useState<{ cases: RequestDraft[]; problem?: Problem }>();
  const isSaved = saved?.cases === cases;
  const problem = routed.problem ?? answers.problem ?? (isSaved ? saved.problem : undefined);
  const unsaved = cases.filter((row) => !isJudged(row)).length;

  return (
    <div class="pinned">
      <header class="row">
        <div class="score">
          <h2>Requests {draft && <span class="tag">draft</span>}</h2>
          <div class="line">
            <Button icon="plus" onClick={actions.add}>
              Add
            </Button>
            <SaveCases
              cases={cases.filter(isJudged)}
              onDone={(problem) => setSaved({ cases, problem })}
            />
            {(actions.undo ?? draft) && (
              <Button
                look="quiet"
                icon="undo"
                title={
                  actions.undo ? 'Bring back what was removed' : "Go back to the source's requests"
                }
                onClick={actions.undo ?? actions.revert}
              >
                {actions.undo ? 'Undo' : 'Revert'}
              </Button>
            )}
          </div>
          <p class="changes key">
            <mark class="word">matched word</mark> <mark class="value">argument</mark>
          </p>
        </div>
        <RouterScore routed={routed} />
        {live && <ModelScore source={live} answers={answers} cases={cases} />}
      </header>
      {problem && <Alert problem={problem} />}
      {isSaved && !saved.problem && (
        <p class="note" role="status">
          Your browser has the file
          {unsaved > 0 && `, without ${count(unsaved, 'request')} whose tool is not chosen`}. To
          test it from a terminal or in CI:{' '}
          <code>
            toolschool lab {/\s/.test(loaded.source) ? `"${loaded.source}"` : loaded.source}{' '}
            {CASES_FILE}
          </code>
        </p>
      )}
      {draft && draft.was !== JSON.stringify(loaded.cases) && (
        <p class="note">The source's requests changed under this draft. Revert shows them.</p>
      )}
    </div>
  );
}
