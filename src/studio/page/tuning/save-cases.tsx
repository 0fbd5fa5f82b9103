import type { JSX } from 'preact';
import type { Problem } from '../../server/endpoint.ts';
import { asProblem, call } from '../client.ts';
import { Button } from '../ui/controls.tsx';
import type { RequestDraft } from './drafts.ts';

export const CASES_FILE = 'cases.csv';

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: CASES_FILE }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

interface Props {
  cases: RequestDraft[];
  onDone: (problem?: Problem) => void;
}

/** The browser saves the file, so the Studio itself never writes over one. */
export function SaveCases({ cases, onDone }: Props): JSX.Element {
  async function save(): Promise<void> {
    try {
      download(await call('csv', cases));
      onDone();
    } catch (error) {
      onDone(asProblem(error));
    }
  }

  return (
    <Button
      look="quiet"
      icon="save"
      disabled={cases.length === 0}
      title="Save as CSV"
      onClick={save}
    >
      Save as CSV
    </Button>
  );
}
