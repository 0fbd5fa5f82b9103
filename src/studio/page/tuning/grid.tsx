import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Summary, ToolScore } from '../../../lab/reports/summary.ts';
import { Button, Choice } from '../ui/controls.tsx';
import { type Places, ToolName } from './tool-name.tsx';

const MOST_SHOWN = 9;
// Where the panels stand one above the other, it would leave the descriptions no room.
const NARROW = matchMedia('(max-width: 900px)');

type Tool = string | null;

/** All the tools if they fit. Otherwise those that lost most requests, and those that took them. */
function toolsToShow(byTool: ToolScore[], places: Places): { shown: Tool[]; isAll: boolean } {
  const all = [...places.keys(), null];
  if (all.length <= MOST_SHOWN) return { shown: all, isAll: true };
  const involved = [...byTool]
    .sort((a, b) => b.of - b.right - (a.of - a.right))
    .flatMap(({ tool, takenBy }) => [tool, ...takenBy.map((taker) => taker.tool)]);
  const worst = [...new Set(involved)].slice(0, MOST_SHOWN);
  return { shown: all.filter((tool) => worst.includes(tool)), isAll: false };
}

function Count({ score, taker }: { score: ToolScore; taker: Tool }): JSX.Element {
  const isOwn = taker === score.tool;
  const count = isOwn ? score.right : score.takenBy.find(({ tool }) => tool === taker)?.count;
  return (
    <td class={`${isOwn ? 'own' : 'lost'} ${count ? '' : 'zero'}`}>{count || (isOwn ? 0 : '')}</td>
  );
}

interface Props {
  router: Summary;
  model: Summary;
  isModelStale: boolean;
  places: Places;
}

export function Grid({ router, model, isModelStale, places }: Props): JSX.Element | null {
  const [wantsModel, setWantsModel] = useState(false);
  const [isOpen, setIsOpen] = useState(!NARROW.matches);
  useEffect(() => {
    const follow = (): void => setIsOpen(!NARROW.matches);
    NARROW.addEventListener('change', follow);
    return () => NARROW.removeEventListener('change', follow);
  }, []);
  const isModel = (wantsModel || router.total === 0) && model.total > 0;
  const { byTool } = isModel ? model : router;
  const { shown, isAll } = toolsToShow(byTool, places);
  if (router.total + model.total === 0) return null;

  return (
    <section class="panel grid" aria-label="Who took whose requests">
      <header>
        <h2>
          <Button
            look="quiet"
            icon="chevron"
            aria-expanded={isOpen}
            onClick={() => setIsOpen(!isOpen)}
          >
            Who took what
          </Button>
        </h2>
        <span class="gap" />
        {model.total > 0 && router.total > 0 ? (
          <Choice
            label="Results in the grid"
            options={[
              [false, 'Router'],
              [true, 'Model'],
            ]}
            value={isModel}
            onChange={setWantsModel}
          />
        ) : (
          <span class="source">{isModel ? 'model' : 'offline router'}</span>
        )}
      </header>
      <div class="panel-body" hidden={!isOpen}>
        <table>
          <thead>
            <tr>
              <td>meant for ↓ went to →</td>
              {shown.map((tool) => (
                <th key={tool} scope="col">
                  <ToolName tool={tool} places={places} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown
              .flatMap((tool) => byTool.filter((score) => score.tool === tool))
              .map((score) => (
                <tr key={score.tool}>
                  <th scope="row">
                    <ToolName tool={score.tool} places={places} />
                  </th>
                  {shown.map((taker) => (
                    <Count key={taker} score={score} taker={taker} />
                  ))}
                </tr>
              ))}
          </tbody>
        </table>
        {!isAll && <p class="source">Of {places.size} tools, those most mixed up.</p>}
        {isModel && isModelStale && <p class="source">Some results are older than the wording.</p>}
      </div>
    </section>
  );
}
