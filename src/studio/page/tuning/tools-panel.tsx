import type { JSX } from 'preact';
import type { Finding } from '../../../lint/lint.ts';
import { neutralName } from '../../../model/hide-names.ts';
import type { Loaded } from '../../server/project.ts';
import { Switch } from '../ui/controls.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { Icon } from '../ui/icon.tsx';
import { Parameters } from '../ui/parameters.tsx';
import { Still } from '../ui/still.tsx';
import { rewordingsOf } from './as-code.ts';
import { fieldOf, INSTRUCTIONS, textsOf, toolOf, type WordingEdits } from './drafts/drafts.ts';
import { StepButtons } from './drafts/step-buttons.tsx';
import type { Editable } from './drafts/use-drafts.ts';
import { descriptionLights } from './lights.ts';
import { lit } from './lit-field.tsx';
import { OrphanCard } from './orphan-card.tsx';
import { hueOf, type Places, ToolName } from './tool-name.tsx';
import { useCopiedWording } from './use-copied-wording.tsx';
import { type CardActions, WordingCard } from './wording-card.tsx';

interface Props {
  subject: string;
  loaded: Loaded;
  wording: Editable<WordingEdits>;
  places: Places;
  findings: Finding[];
  /** By tool: the words that the chosen request matched, and those that any did. */
  matched: { chosen: Map<string, string>; any: Map<string, string> };
  hideNames: boolean;
  onHideNames: (isOn: boolean) => void;
  onBeginEdit: () => void;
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
  const { subject, loaded, wording, places, matched, hideNames, onBeginEdit } = props;
  const { catalogue } = loaded;
  const edits = wording.value;
  const texts = textsOf(catalogue);
  const { textFor, note } = useCopiedWording(subject, loaded, edits);
  const rewordings = rewordingsOf(catalogue, edits);

  /** Takes the draft of one field away, and gives it to another if one is named. */
  function move(from: string, to?: string): void {
    onBeginEdit();
    wording.change(({ [from]: edit, ...others }) =>
      to && edit ? { ...others, [to]: { was: texts.get(to) ?? '', text: edit.text } } : others,
    );
  }

  const actionsFor = (field: string): CardActions => ({
    draft: edits[field],
    onType(text, isFirst) {
      if (isFirst) onBeginEdit();
      wording.change((all) => {
        const was = all[field]?.was ?? texts.get(field) ?? '';
        return { ...all, [field]: { was, text } };
      }, field);
    },
    onRevert: () => move(field),
    onKeep: () => move(field, field),
    onCopy: () =>
      textFor(rewordings.filter(({ tool }) => (tool ? fieldOf(tool) : INSTRUCTIONS) === field)),
  });

  const orphans = Object.entries(edits).filter(([field]) => !texts.has(field));
  const cards = catalogue.tools.map((tool, index) => {
    const { name, description } = tool;
    const own = actionsFor(fieldOf(name));
    const findings = props.findings.filter((finding) => finding.tool === name);
    const [bright = '', dim = ''] = [matched.chosen.get(name), matched.any.get(name)];
    const shown = [loaded, own.draft && edits, hideNames, bright, dim, JSON.stringify(findings)];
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
        <StepButtons {...wording} />
        {rewordings.length > 0 && (
          <CopyButton text={() => textFor(rewordings)} label="Copy as code" />
        )}
        <Switch label="Hide the names" isOn={hideNames} onChange={props.onHideNames} />
      </header>
      {note}
      <ul class="panel-body">
        {orphans.map(([field, { text }]) => (
          <OrphanCard
            key={field}
            tool={toolOf(field)}
            text={text}
            tools={[...places.keys()]}
            onMove={(tool) => move(field, tool && fieldOf(tool))}
          />
        ))}
        {loaded.notices.map((notice) => (
          <li key={notice} class="card">
            <p class="note">{notice}</p>
          </li>
        ))}
        {cards}
        <WordingCard
          {...actionsFor(INSTRUCTIONS)}
          title="Instructions"
          label="Instructions"
          placeholder="None. A model reads these; the router does not."
          source={catalogue.instructions ?? ''}
        />
      </ul>
    </section>
  );
}
