import type { Trace } from '../../trace/trace.ts';
import { isEdited } from '../starter.ts';
import type { RunSetting } from './run-view.ts';

/** The views that follow a run when a flag or an edit calls for them, each loaded only then. */
export async function extraViews(
  { lesson, folder, flags }: RunSetting,
  trace: Trace,
): Promise<string[]> {
  const views: (string | undefined)[] = [];
  if (flags.context) views.push((await import('../../views/context-view.ts')).renderContext(trace));
  if (flags.raw) views.push((await import('../../views/raw-view.ts')).renderRaw(trace));
  if (flags.you || (trace.source.kind === 'live' && isEdited(folder))) {
    views.push(
      (await import('./beside-view.ts')).renderBesideRecording(lesson, trace, isEdited(folder)),
    );
  }
  return views.filter((view) => view !== undefined);
}
