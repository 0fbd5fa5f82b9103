import { type FSWatcher, watch } from 'node:fs';
import { join } from 'node:path';
import type { Child } from '../../src/base/child/child.ts';
import type { CheckReport } from '../../src/course/check/report.ts';
import type { LoadedLesson } from '../../src/course/lesson.ts';
import { runCheck, startChecker } from './check.ts';

// One save is often several events: a temporary file, a rename, a change of permissions.
const SETTLE_MS = 60;

export type CheckState = { report: CheckReport } | { error: unknown } | 'checking';

/** Checks a lesson offline now and after each save, until the returned function is called. */
export function watchAndCheck(
  lesson: LoadedLesson,
  onState: (state: CheckState) => void,
): () => void {
  // The next check's process is started ahead, so a save does not wait for the SDK to load.
  let spare: Child | undefined;
  let running: AbortController | undefined;
  let settling: NodeJS.Timeout | undefined;
  let watchers: FSWatcher[] = [];

  function onChange(): void {
    clearTimeout(settling);
    settling = setTimeout(check, SETTLE_MS);
  }

  // A watch on a file is lost when an editor saves by rename, so the folders are watched.
  function watchFolders(): void {
    for (const watcher of watchers) watcher.close();
    watchers = [lesson.folder, join(lesson.folder, 'start')].flatMap((folder) => {
      try {
        const isOurs = (name: string | null): boolean => /^(start|\w.*\.ts)$/.test(name ?? 'start');
        return watch(folder, (_event, name) => isOurs(name) && onChange()).on('error', onChange);
      } catch {
        return []; // The check reports a missing folder, and its parent's watch sees it return.
      }
    });
  }

  async function check(): Promise<void> {
    watchFolders();
    running?.abort();
    running = new AbortController();
    const { signal } = running;
    const checker = spare ?? startChecker();
    spare = undefined;
    onState('checking');
    const request = {
      lesson: lesson.id,
      variant: 'start',
      model: { provider: 'offline' as const },
    };
    const state = await runCheck(checker, request, { signal }).then(
      (report) => ({ report }),
      (error: unknown) => ({ error }),
    );
    if (signal.aborted) return;
    onState(state);
    spare = startChecker();
  }

  check();
  return () => {
    clearTimeout(settling);
    running?.abort();
    spare?.kill();
    for (const watcher of watchers) watcher.close();
  };
}
