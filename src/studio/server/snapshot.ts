import { join, relative } from 'node:path';
import { writeAtomically } from '../../base/files/write-atomically.ts';
import { withoutKeys } from '../../base/settings.ts';
import type { CaseFile } from '../../cases/case.ts';
import { caseFileText } from '../../cases/write-cases.ts';
import type { LoadedTools } from '../../tools/load-tools.ts';
import { type Loaded, typedFrom } from './project.ts';

export interface PageState {
  caseFile: CaseFile;
  /** The tools with the drafts in place. Absent when the source says the same. */
  reworded?: LoadedTools;
  hideNames: boolean;
}

/** Double quotes work in every shell, unless the text has a character that they leave alive. */
function quoted(word: string): string {
  if (/^[\w./:@=+-]+$/.test(word)) return word;
  return /["$`!]|\\\\|\\$/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

/** Saves what the page shows, and returns the lab's command for it, but for the model. */
export function saveSnapshot(folder: string, loaded: Loaded, page: PageState): string {
  const save = (name: string, text: string): string => {
    const file = join(folder, loaded.id, name);
    writeAtomically(file, withoutKeys(text));
    const near = relative(typedFrom(), file);
    return near.startsWith('..') ? file : near.replaceAll('\\', '/');
  };
  const { instructions, tools, settings } = page.reworded ?? {};
  const words = [
    ...(tools
      ? [save('tools.json', JSON.stringify({ instructions, ...settings, tools }, null, 2))]
      : loaded.sources),
    save('cases.csv', caseFileText(page.caseFile, 'csv')),
    ...(page.hideNames ? ['--hide-names'] : []),
  ];
  const { npm_lifecycle_event: script } = process.env;
  const lab = script === 'studio' ? 'npm run lab --' : `${script ? 'npx ' : ''}toolschool lab`;
  return `${lab} ${words.map(quoted).join(' ')}`;
}
