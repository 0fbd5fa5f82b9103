import type { JSX } from 'preact';
import type { Finding } from '../../../lab/lint.ts';
import { neutralName } from '../../../model/hide-names.ts';
import type { Loaded } from '../../server/project.ts';
import { Switch } from '../ui/controls.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { Icon } from '../ui/icon.tsx';
import { Parameters } from '../ui/parameters.tsx';
import { Still } from '../ui/still.tsx';
import { asCode, type Drafts, fieldOf, INSTRUCTIONS } from './drafts.ts';
import { descriptionLights } from './lights.ts';
import { lit } from './lit-field.tsx';
import { hueOf, type Places, ToolName } from './tool-name.tsx';
import { WordingCard } from './wording-card.tsx';

interface Props {
  loaded: Loaded;
  edits: Drafts['edits'];
  places: Places;
  findings: Finding[];
  /** By tool: the words that the chosen request matched, and those that any did. */
  matched: { chosen: Map<string, string>; any: Map<string, string> };
  hideNames: boolean;
  onHideNames: (isOn: boolean) => void;
  onEdit: (field: string, text: string | undefined, isFirst: boolean) => void;
}

function Findings({ findings }: { findings: Finding[] }): JSX.Element {
  return (
    <ul class="findings" aria-label="Lint findings">
      {findings.map(({ reason, mend, level }) => (
        <li key={reason} data-level={level}>
          <Icon name={level === 'note' ? 'info' : 'warning'} />
          <p>
            <b>{reason}</b> {mend}
          </p>
        </li>
      ))}
    </ul>
  );
}

export function ToolsPanel(props: Props): JSX.Element {
  const { loaded, edits, places, matched, hideNames, onEdit } = props;
  const { catalogue, file = '' } = loaded;
  const isJson = file.endsWith('.json');
  const wording = (
    field: string,
  ): Pick<Parameters<typeof WordingCard>[0], 'draft' | 'code' | 'onEdit'> => {
    const draft = edits[field];
    const code = draft ? asCode(catalogue, { [field]: draft }, isJson) : '';
    return { draft, code, onEdit: (text, isFirst) => onEdit(field, text, isFirst) };
  };
  const code = asCode(catalogue, edits, isJson);

  const cards = catalogue.tools.map((tool, index) => {
    const { name, description } = tool;
    const own = wording(fieldOf(name));
    const findings = props.findings.filter((finding) => finding.tool === name);
    const [bright = '', dim = ''] = [matched.chosen.get(name), matched.any.get(name)];
    const shown = [loaded, own.draft, hideNames, bright, dim, JSON.stringify(findings)];
    const card = (): JSX.Element => (
      <WordingCard
        {...own}
        title={
          <>
            <ToolName tool={name} places={places}>
              {lit(name, hideNames ? [] : descriptionLights(name, bright, dim))}
            </ToolName>
            {hideNames && <span class="tag">sent as {neutralName(index)}</span>}
          </>
        }
        label={`Description of ${name}`}
        placeholder="Blank. Say what it returns, and when to use it."
        hue={hueOf(places, name)}
        source={description}
        lights={descriptionLights(own.draft?.text ?? description, bright, dim)}
      >
        <Parameters tool={tool} />
        <Findings findings={findings} />
      </WordingCard>
    );
    return <Still key={name} until={shown} draw={card} />;
  });

  return (
    <section class="panel descriptions" aria-label="Descriptions">
      <header>
        <h2>Descriptions</h2>
        <span class="gap" />
        {code && <CopyButton text={code} label="Copy as code" />}
        <Switch label="Hide the names" isOn={hideNames} onChange={props.onHideNames} />
      </header>
      <ul class="panel-body">
        {cards}
        <WordingCard
          {...wording(INSTRUCTIONS)}
          title="Instructions"
          label="Instructions"
          placeholder="None. A model reads these; the router does not."
          source={catalogue.instructions ?? ''}
        />
      </ul>
    </section>
  );
}
