// Writes dist/: the lab's commands and the exports as plain JavaScript, with their types.
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { messageOf } from '../../src/base/errors.ts';
import { courseRoot, shortPath } from '../../src/base/paths.ts';
import { carriedPath, LEFT_OUT_BY_NPM } from './carried.ts';

const dist = join(courseRoot, 'dist');

/** Each module goes on finding files from where its source is, and the sources ship too. */
const keepSourceUrls: Plugin = {
  name: 'keep-source-urls',
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const url = `new URL(${JSON.stringify(`../${shortPath(path)}`)}, import.meta.url).href`;
      return {
        loader: 'ts',
        contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', url),
      };
    });
  },
};

/** Returns the files that went in. */
async function bundle(): Promise<string[]> {
  const { metafile } = await build({
    absWorkingDir: courseRoot,
    entryPoints: {
      cli: 'scripts/lab/main.ts',
      lab: 'src/index.ts',
      local: 'src/model/local/index.ts',
      ollama: 'src/model/ollama/host.ts',
      router: 'src/router/index.ts',
      search: 'src/search/index.ts',
    },
    outdir: dist,
    bundle: true,
    splitting: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
    target: 'node20',
    metafile: true,
    logLevel: 'silent',
    plugins: [keepSourceUrls],
  });
  return Object.keys(metafile.inputs);
}

function writeTypes(): void {
  const tsc = join(courseRoot, 'node_modules', 'typescript', 'bin', 'tsc');
  if (!existsSync(tsc)) return; // Installed with --omit=dev, which leaves nothing to read types.
  execFileSync(process.execPath, [tsc, '-p', join(courseRoot, 'tsconfig.build.json')], {
    stdio: 'inherit',
  });
  // tsc also describes shared/model.ts, which src/ imports, though no exported type refers to it.
  renameSync(join(dist, 'declarations', 'src'), join(dist, 'types'));
  rmSync(join(dist, 'declarations'), { recursive: true });
}

try {
  rmSync(dist, { recursive: true, force: true });
  const sources = await bundle();
  writeTypes();
  for (const name of LEFT_OUT_BY_NPM) cpSync(join(courseRoot, name), carriedPath(name));
  // Written last: bin/toolschool.js uses the build only while this list matches the sources.
  const times = sources.map((path) => [path, statSync(join(courseRoot, path)).mtimeMs]);
  writeFileSync(join(dist, 'sources.json'), JSON.stringify(Object.fromEntries(times)));
} catch (error) {
  console.error(`dist/ was not built, so the lab will run from its sources.\n${messageOf(error)}`);
  // The course needs no build, so a learner's half-made edit must not fail an install.
  process.exitCode = ['ci', 'install'].includes(process.env.npm_command ?? '') ? 0 : 1;
}
