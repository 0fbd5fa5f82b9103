import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readText } from '../base/files/read-text.ts';
import { courseRoot } from '../base/paths.ts';
import { lessonIds } from '../course/course.ts';

const TAKE_A_LESSON = ['check', 'hint', 'diff', 'reset', 'claims', 'record'];

function isBrokenCommand(command: string): boolean {
  const { scripts } = JSON.parse(readText(join(courseRoot, 'package.json')));
  const [script = '', ...args] = command.split(/\s+/);
  const words = args.slice(0, args.includes('--') ? args.indexOf('--') : undefined);
  const [lesson = ''] = words;
  const isPlaceholder = /^[A-Z]+$/.test(script);
  const hasUnknownLesson =
    TAKE_A_LESSON.includes(script) && /^[a-z]\d/.test(lesson) && !lessonIds().includes(lesson);
  // npm would keep a flag that has no -- before it.
  return (
    !(script in scripts || isPlaceholder) ||
    hasUnknownLesson ||
    words.some((word) => word.startsWith('--'))
  );
}

/** The npm commands, paths and links in a Markdown file that lead nowhere. */
export function brokenReferences(file: string): string[] {
  const text = readText(join(courseRoot, file));
  const all = (pattern: RegExp): string[] =>
    [...text.matchAll(pattern)].map(([, found = '']) => found);
  // A learner may have deleted start/, or have yet to make a file in it, so the solution stands in.
  const exists = (path: string): boolean =>
    existsSync(join(courseRoot, path.replace(/\bstart(?=[\\/])/, 'finish')));
  return [
    ...all(/npm run (?:-s )?([^`\n#|]+)/g).filter((command) => isBrokenCommand(command.trim())),
    ...all(/[`\s]((?:[fps]\d|shared|src|scripts|docs|examples)\/[\w./-]*[\w/])(?=[`\s:])/g).filter(
      (path) => !exists(path),
    ),
    ...all(/\]\((?!https?:|#)([^)#]+)/g).filter((link) => !exists(join(dirname(file), link))),
  ];
}
