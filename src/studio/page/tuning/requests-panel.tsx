import type { JSX } from 'preact';
import type { Loaded } from '../../server/project.ts';
import { Button } from '../ui/controls.tsx';
import { Empty } from '../ui/states.tsx';
import { Still } from '../ui/still.tsx';
import type { ChosenModel } from '../use-model.ts';
import type { Cell } from './cells.tsx';
import type { Workbench } from './drafts/use-drafts.ts';
import { RequestRow } from './request-row.tsx';
import { RequestsHead } from './requests-head.tsx';
import type { Bench } from './route-queue.ts';
import { NoModel } from './scores.tsx';
import type { Tally } from './tally.ts';
import type { Places } from './tool-name.tsx';
import type { Answers } from './use-answers.ts';
import type { CheckedRow } from './use-checked.ts';
import type { Routed } from './use-router.ts';
import { useRows } from './use-rows.ts';

export interface RequestsProps {
  loaded: Loaded;
  workbench: Workbench;
  bench: Bench;
  rows: CheckedRow[];
  places: Places;
  routed: Routed;
  answers: Answers;
  model: ChosenModel;
  openRow?: number;
  onOpen: (id?: number) => void;
  onScroll: (share: number) => void;
}

function cellOf({ results, changes }: Tally, id: number): Cell {
  const result = results.get(id);
  return { result, change: result && changes.get(result) };
}

function stateOf({ queue, stale, results }: Answers, id: number): Cell['state'] {
  if (queue.includes(id)) return queue[0] === id ? 'asking' : 'queued';
  if (results.size > 0 && !results.has(id)) return 'unrun';
  return stale.has(id) ? 'stale' : undefined;
}

export function RequestsPanel(props: RequestsProps): JSX.Element {
  const { loaded, workbench, rows, places, routed, answers, model, openRow, onOpen } = props;
  const actions = useRows(workbench);
  const live = model.source?.kind === 'live' ? model.source : undefined;
  const canTry = live && answers.queue.length === 0;

  const list = rows.map((row, index) => {
    const { id, tried } = row;
    const isOpen = id === openRow;
    const cells = {
      router: cellOf(routed, id),
      model: { ...cellOf(answers, id), state: stateOf(answers, id) },
    };
    const draw = (): JSX.Element => (
      <RequestRow
        {...{ row, places, isOpen, ...cells }}
        number={index + 1}
        bench={model.showsText ? props.bench : undefined}
        onOpen={(opens) => onOpen(opens ? id : undefined)}
        onChange={(field, text) => actions.change(id, field, text)}
        onRemove={() => actions.remove(id)}
        onTry={canTry && tried ? () => answers.ask([tried]) : undefined}
      />
    );
    // The open row is always drawn again, since its buttons act on the latest of everything.
    const shown = [
      row,
      index,
      loaded,
      isOpen && {},
      ...Object.values(cells).flatMap(Object.values),
    ];
    return <Still key={id} until={shown} draw={draw} />;
  });

  return (
    <section
      class={live ? 'panel requests' : 'panel requests alone'}
      aria-label="Requests"
      onScroll={({ currentTarget: panel }) => props.onScroll(panel.scrollTop / panel.scrollHeight)}
    >
      <RequestsHead {...props} {...{ live, actions }} />
      {rows.length > 0 ? (
        <ol aria-busy={!routed.isScreenCurrent}>{list}</ol>
      ) : (
        <Empty title="No requests yet">
          <p>Add a dozen that your users would type, and some that no tool should take.</p>
          <Button look="primary" icon="plus" onClick={actions.add}>
            Add a request
          </Button>
        </Empty>
      )}
      {!live && <NoModel {...model} />}
    </section>
  );
}
