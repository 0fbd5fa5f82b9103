import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { NewWords } from '../../server/edited-file.ts';
import type { Loaded } from '../../server/project.ts';
import { asProblem, call } from '../client.ts';
import { asCode, isDataFile } from './as-code.ts';

interface CopiedWording {
  /** What to put on the clipboard, in the source's own format. */
  textFor(rewordings: NewWords[]): Promise<string | undefined>;
  /** Says what was copied, until the drafts or the source change. */
  note: JSX.Element | false;
}

export function useCopiedWording(subject: string, loaded: Loaded, drafts: unknown): CopiedWording {
  const [said, setSaid] = useState<{ drafts: unknown; text: string }>();

  async function textFor(rewordings: NewWords[]): Promise<string | undefined> {
    if (!isDataFile(loaded.file)) return asCode(rewordings);
    try {
      const { text, leftOut } = await call('editedFile', { subject, rewordings });
      const missing = leftOut.map(({ tool }) => tool ?? 'the instructions').join(', ');
      const lacks = missing && ` It has no place for your draft of ${missing}.`;
      const copied = `The copy is the whole of ${loaded.file}, with the new wording. Paste it over the file's text.`;
      setSaid({ drafts, text: copied + lacks });
      return text;
    } catch (error) {
      const { cause, fix } = asProblem(error);
      setSaid({ drafts, text: `Nothing was copied. ${cause} ${fix}` });
      return undefined;
    }
  }

  const note = said !== undefined && said.drafts === drafts && (
    <p class="note" role="status">
      {said.text}
    </p>
  );
  return { textFor, note };
}
