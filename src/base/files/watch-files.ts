import { once } from 'node:events';
import { basename } from 'node:path';

const SETTLE_MS = 50;

/**
 * Calls `onChange` once for each burst of changes to these files, or to anything in these folders
 * but hidden files and packages. It resolves, once it is watching, to a function that stops it.
 */
export async function watchFiles(
  paths: string[],
  onChange: () => void,
): Promise<() => Promise<void>> {
  const { watch } = await import('chokidar');
  const ignored = (path: string): boolean =>
    /^(\.|node_modules$)/.test(basename(path)) && !paths.some((each) => each.startsWith(path));
  let timer: NodeJS.Timeout | undefined;
  function onEvent(): void {
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MS);
  }
  const watcher = watch(paths, { ignoreInitial: true, ignored })
    .on('all', onEvent)
    .on('error', onEvent);
  await once(watcher, 'ready');
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}
