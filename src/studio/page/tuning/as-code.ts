import type { Catalogue } from '../../../trace/ask-once.ts';
import type { NewWords } from '../../server/edited-file.ts';
import { fieldOf, INSTRUCTIONS, type WordingEdits } from './drafts/drafts.ts';

/** A JSON or YAML file, where a pasted line would need the right commas or indent. */
export function isDataFile(file?: string): boolean {
  return file !== undefined && !/\.[cm]?[jt]sx?$/i.test(file);
}

/** The drafts of the tools that the source has, in its order, and then of the instructions. */
export function rewordingsOf({ tools }: Catalogue, edits: WordingEdits): NewWords[] {
  return [...tools.map(({ name }) => name), undefined].flatMap((tool) => {
    const edit = edits[tool === undefined ? INSTRUCTIONS : fieldOf(tool)];
    return edit ? { tool, text: edit.text } : [];
  });
}

/** Lines to paste over those in a module. Of several, each stands under its tool's name. */
export function asCode(rewordings: NewWords[]): string {
  const blocks = rewordings.map(({ tool, text }) => {
    if (tool === undefined) return `instructions: ${JSON.stringify(text)},`;
    const heading = rewordings.length > 1 ? `// ${tool.replace(/\s/g, ' ')}\n` : '';
    return `${heading}description: ${JSON.stringify(text)},`;
  });
  return blocks.join('\n\n');
}
