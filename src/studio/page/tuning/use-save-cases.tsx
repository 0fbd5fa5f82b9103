import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Problem } from '../../server/endpoint.ts';
import { asProblem, call, type InputOf } from '../client.ts';
import { count } from '../format.ts';
import { useRestarts } from '../restarts.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { Alert } from '../ui/states.tsx';
import type { Bench } from './route-queue.ts';
import type { CheckedRow } from './use-checked.ts';

export type SaveFormat = InputOf<'caseFile'>['format'];

interface Saved {
  /** The note stands only while the page is as it was. */
  bench: Bench;
  restarts: number;
  command?: string;
  /** The copy has JSON Schemas, where the source has schemas in code. */
  lacksValidators?: boolean;
  /** The command reads the source's tools, since it needs their code. */
  lacksDrafts?: boolean;
  problem?: Problem;
}

interface Saving {
  save(format: SaveFormat): void;
  note: JSX.Element | null;
}

/** The browser saves the file, so the Studio itself never writes over one. */
function download(text: string, name: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function whyRefused(rows: CheckedRow[]): Problem | undefined {
  const bad = rows.flatMap(({ check }, index) =>
    check?.problem ? `Request ${index + 1}: ${check.problem}` : [],
  );
  if (bad.length === 0) return undefined;
  return {
    cause: `Nothing was saved, because the lab would refuse ${count(bad.length, 'request')}.`,
    fix: bad.slice(0, 3).join('\n'),
  };
}

function SavedNote(props: Saved & { model: string }): JSX.Element {
  const { command, lacksValidators, lacksDrafts, model } = props;
  const text = `${command} --model ${model}`;
  return (
    <div class="note choose" role="status">
      <p>
        Your browser has the file.{' '}
        {lacksDrafts
          ? "This command needs your code, so it tests the source's wording. Paste your drafts there first: "
          : 'This command tests a copy of the page as it stands, drafts included: '}
        <code>{text}</code>
        {lacksValidators &&
          ' The copy has JSON Schemas, so it skips any rule that only your code can check, such as refine.'}
      </p>
      <CopyButton text={async () => text} label="Copy the command" />
    </div>
  );
}

/** `model` is as the lab's --model takes it. */
export function useSaveCases(bench: Bench, rows: CheckedRow[], model: string): Saving {
  const [saved, setSaved] = useState<Saved>();
  const restarts = useRestarts();

  async function save(format: SaveFormat): Promise<void> {
    const cases = rows.flatMap(({ check }) => check?.case ?? []);
    const problem = whyRefused(rows);
    if (problem) return setSaved({ bench, restarts, problem });
    try {
      download(
        await call('caseFile', { subject: bench.subject, cases, format }),
        `cases.${format}`,
      );
      setSaved({ bench, restarts, ...(await call('snapshot', { ...bench, cases })) });
    } catch (error) {
      setSaved({ bench, restarts, problem: asProblem(error) });
    }
  }

  if (saved?.bench !== bench || saved.restarts !== restarts) return { save, note: null };
  if (saved.problem) return { save, note: <Alert problem={saved.problem} /> };
  return { save, note: <SavedNote {...saved} model={model} /> };
}
