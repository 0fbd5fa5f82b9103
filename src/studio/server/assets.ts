import { readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { build } from 'esbuild';
import { courseRoot } from '../../base/paths.ts';

export interface Asset {
  type: string;
  text: string;
}

const PAGE_FOLDER = join(courseRoot, 'src', 'studio', 'page');
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

function asset(name: string, text: string): Asset {
  return { type: `${TYPES[extname(name)]}; charset=utf-8`, text };
}

/** Every file that the Studio serves, by its URL path. It is built in memory, so nothing is stale. */
export async function bundlePage(): Promise<Map<string, Asset>> {
  const { outputFiles } = await build({
    absWorkingDir: PAGE_FOLDER,
    entryPoints: { studio: 'main.tsx', styles: 'styles/index.css' },
    outdir: 'out',
    write: false,
    bundle: true,
    format: 'esm',
    target: ['chrome111', 'firefox115', 'safari16.4'],
    tsconfigRaw: { compilerOptions: { jsx: 'react-jsx', jsxImportSource: 'preact' } },
    logLevel: 'silent',
  });
  const copied = (name: string): Asset =>
    asset(name, readFileSync(join(PAGE_FOLDER, name), 'utf8'));
  return new Map([
    ['/', copied('index.html')],
    ['/icon.svg', copied('icon.svg')],
    ...outputFiles.map(({ path, text }): [string, Asset] => [
      `/${basename(path)}`,
      asset(path, text),
    ]),
  ]);
}
