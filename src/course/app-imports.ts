import { isBuiltin } from 'node:module';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { InputError, messageOf } from '../base/errors.ts';
import { shortPath } from '../base/paths.ts';

export interface AppImports {
  /** The npm packages that it needs. */
  packages: string[];
  /** Files that its own folders import from anywhere else. */
  outside: string[];
}

function isInside(folder: string, file: string): boolean {
  const path = relative(folder, file);
  return !path.startsWith('..') && !isAbsolute(path);
}

/** What an app's code imports, found without running it. */
export async function appImports(entryPoints: string[], ownFolders: string[]): Promise<AppImports> {
  const [home = ''] = ownFolders;
  const { metafile } = await build({
    absWorkingDir: home,
    entryPoints,
    outdir: join(home, 'unwritten'),
    write: false,
    bundle: true,
    packages: 'external',
    format: 'esm',
    metafile: true,
    logLevel: 'silent',
    tsconfigRaw: { compilerOptions: { jsx: 'react-jsx', verbatimModuleSyntax: true } },
  }).catch((error: unknown) => {
    const cause = messageOf(error).split('\n').at(-1);
    throw new InputError(
      `The code in ${shortPath(home)} does not load: ${cause}`,
      'Mend it first.',
    );
  });
  const isOwn = (path: string): boolean =>
    ownFolders.some((folder) => isInside(folder, resolve(home, path)));
  const imports = Object.entries(metafile.inputs).flatMap(([path, input]) =>
    isOwn(path) ? input.imports : [],
  );
  const packages = imports
    .filter(({ path, external }) => external && !isBuiltin(path) && !/^[.<]/.test(path))
    .map(({ path }) => path.split('/', path.startsWith('@') ? 2 : 1).join('/'));
  const outside = imports
    .filter(({ path, external }) => !external && !isOwn(path))
    .map(({ path }) => shortPath(resolve(home, path)));
  return { packages: [...new Set(packages)], outside: [...new Set(outside)] };
}
