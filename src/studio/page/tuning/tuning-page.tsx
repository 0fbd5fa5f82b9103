import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Loaded } from '../../server/project.ts';
import { useCall } from '../use-call.ts';
import type { ChosenModel } from '../use-model.ts';
import { Grid } from './grid.tsx';
import { matchedWords } from './lights.ts';
import { RequestsPanel } from './requests-panel.tsx';
import { ToolsPanel } from './tools-panel.tsx';
import { useAnswers } from './use-answers.ts';
import { useDrafts } from './use-drafts.ts';
import { useRouter } from './use-router.ts';

export function TuningPage({ loaded, model }: { loaded: Loaded; model: ChosenModel }): JSX.Element {
  const source = loaded.catalogue;
  const workbench = useDrafts(loaded.id, source, loaded.cases);
  const { catalogue, rows } = workbench;
  const [hideNames, setHideNames] = useState(false);
  const [openRow, setOpenRow] = useState<number>();

  const places = useMemo(
    () => new Map(source.tools.map(({ name }, at) => [name, at + 1])),
    [source],
  );
  const cases = useMemo(() => rows.filter(({ request }) => request.trim()), [rows]);
  const bench = useMemo(() => ({ catalogue, cases, hideNames }), [catalogue, cases, hideNames]);
  const scrolled = useRef(0);
  const routed = useRouter(bench, source, scrolled);
  const answers = useAnswers(bench, model.source?.id);
  const { result: findings = [] } = useCall('lint', routed.catalogue);

  const any = useMemo(() => matchedWords([...routed.results.values()]), [routed.results]);
  const chosen = openRow === undefined ? any : matchedWords([routed.results.get(openRow)]);

  return (
    <main class="test-page">
      <div class="side">
        {!workbench.isKept && (
          <p class="note">This browser will not store drafts. Copy them before you reload.</p>
        )}
        <ToolsPanel
          {...{ loaded, places, findings, hideNames }}
          edits={workbench.drafts.edits}
          matched={{ chosen, any }}
          onHideNames={(isOn) => {
            routed.beginEdit(isOn ? 'Hiding names' : 'Showing names');
            setHideNames(isOn);
          }}
          onEdit={(field, text, isFirst) => {
            if (isFirst) routed.beginEdit('This edit');
            workbench.edit(field, text);
          }}
        />
        <Grid
          router={routed.summary}
          model={answers.summary}
          isModelStale={answers.stale.size > 0}
          places={places}
        />
      </div>
      <RequestsPanel
        {...{ loaded, workbench, cases, places, routed, answers, model, openRow }}
        onOpen={setOpenRow}
        onScroll={(share) => {
          scrolled.current = share;
        }}
      />
    </main>
  );
}
