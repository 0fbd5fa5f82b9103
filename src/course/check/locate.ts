import { join } from 'node:path';
import { shortPath } from '../../base/paths.ts';
import type { LoadedLesson } from '../lesson.ts';
import { filesIn, textIn } from '../starter.ts';

function lineOfTool(lines: string[], tool: string): number {
  const start = lines.findIndex((line) => line.includes(tool) && /[=:] tool\(/.test(line));
  if (start < 0) return -1;
  return Math.max(
    start,
    lines.findIndex((line, index) => index >= start && /^\s*description\b/.test(line)),
  );
}

/** "f6/start/agent.ts:21" for a tool's description or a TODO. It guides, and never judges. */
export function locate(
  lesson: LoadedLesson,
  folder: string,
  { tool, todo }: { tool?: string; todo?: number },
): string {
  for (const file of filesIn(folder)) {
    const lines = textIn(folder, file).split('\n');
    const atTool = tool ? lineOfTool(lines, tool) : -1;
    const index = atTool >= 0 ? atTool : lines.findIndex((line) => line.includes(`TODO ${todo}`));
    if (index >= 0) return `${shortPath(join(folder, file))}:${index + 1}`;
  }
  // The learner has removed the comment, but the starter knows which file it was in.
  const starter = join(lesson.folder, 'pristine');
  const file = filesIn(starter).find((name) => textIn(starter, name).includes(`TODO ${todo}`));
  return shortPath(join(folder, file ?? 'agent.ts')) + (todo ? `, TODO ${todo}` : '');
}
