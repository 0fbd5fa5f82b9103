import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Loaded } from '../../server/project.ts';
import { useCall } from '../use-call.ts';
import type { ChosenModel } from '../use-model.ts';
import { OfferNote } from './drafts/offer-note.tsx';
import { useDrafts } from './drafts/use-drafts.ts';
import { Grid } from './grid.tsx';
import { matchedWords } from './lights.ts';
import { RequestsPanel } from './requests-panel.tsx';
import { ToolsPanel } from './tools-panel.tsx';
import { useAnswers } from './use-answers.ts';
import { useChecked } from './use-checked.ts';
import { useRouter } from './use-router.ts';

interface Props {
  subject: string;
  loaded: Loaded;
  model: ChosenModel;
}

export function TuningPage({ subject, loaded, model }: Props): JSX.Element {
  const source = loaded.catalogue;
  const workbench = useDrafts(loaded);
  const { catalogue } = workbench;
  const allTools = useMemo(() => [...source.tools, ...loaded.deferredTools], [loaded]);
  const rows = useChecked(workbench.requests.value.rows, allTools);
  const [hideNames, setHideNames] = useState(false);
  const [openRow, setOpenRow] = useState<number>();

  const places = useMemo(
    () => new Map(source.tools.map(({ name }, at) => [name, at + 1])),
    [source],
  );
  const bench = useMemo(
    () => ({ subject, catalogue, cases: rows.flatMap(({ tried }) => tried ?? []), hideNames }),
    [catalogue, rows, hideNames],
  );
  const scrolled = useRef(0);
  const routed = useRouter(bench, source, scrolled);
  const answers = useAnswers(bench, loaded.codeStamp, model.source);
  const { result: findings = [] } = useCall('lint', routed.catalogue);

  const any = useMemo(() => matchedWords([...routed.results.values()]), [routed.results]);
  const chosen = openRow === undefined ? any : matchedWords([routed.results.get(openRow)]);

  return (
    <main class="test-page">
      <div class="side">
        {!workbench.isKept && (
          <p class="note">This browser will not store drafts. Copy them before you reload.</p>
        )}
        {workbench.offers.map((offer) => (
          <OfferNote
            key={offer.key}
            offer={offer}
            onAnswer={(isTaken) => workbench.answerOffer(offer, isTaken)}
          />
        ))}
        <ToolsPanel
          {...{ subject, loaded, places, findings, hideNames }}
          wording={workbench.wording}
          matched={{ chosen, any }}
          onHideNames={(isOn) => {
            routed.beginEdit(isOn ? 'Hiding names' : 'Showing names');
            setHideNames(isOn);
          }}
          onBeginEdit={() => routed.beginEdit('This edit')}
        />
        <Grid
          router={routed.summary}
          model={answers.summary}
          isModelStale={answers.stale.size > 0}
          places={places}
        />
      </div>
      <RequestsPanel
        {...{ loaded, workbench, bench, rows, places, routed, answers, model, openRow }}
        onOpen={setOpenRow}
        onScroll={(share) => {
          scrolled.current = share;
        }}
      />
    </main>
  );
}
