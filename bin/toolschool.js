#!/usr/bin/env node
// Plain JavaScript, so that it can say what is wrong before TypeScript can run at all.
import { existsSync, readFileSync, statSync } from 'node:fs';

const NEEDS_NODE = [20, 20];
// These start several times faster from dist/. Lessons always run from their sources.
const BUILT_COMMANDS = ['lab', 'lint', 'route', 'cases'];

function stop(cause, fix) {
  console.error(`✗ ${cause}\n  ${fix}`);
  process.exit(2);
}

const here = (path) => new URL(`../${path}`, import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(here(path), 'utf8'));

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < NEEDS_NODE[0] || (major === NEEDS_NODE[0] && minor < NEEDS_NODE[1])) {
  stop(`Node ${process.versions.node} is too old.`, 'Install Node 22 or later from nodejs.org.');
}

// Another version of the SDK fails in silence, so the pins are checked before every command.
function checkPins() {
  for (const [name, pinned] of Object.entries(readJson('package.json').dependencies)) {
    const manifest = `node_modules/${name}/package.json`;
    if (!existsSync(here(manifest))) stop(`The package ${name} is not installed.`, 'Run: npm ci');
    const { version } = readJson(manifest);
    if (version !== pinned && /^\d/.test(pinned)) {
      stop(`${name} is at ${version}, and the course needs ${pinned}.`, 'Run: npm ci');
    }
  }
}

/** A build is used only while no source in it has been edited. */
function hasFreshBuild() {
  if (!existsSync(here('dist/sources.json'))) return false;
  const isUnedited = ([path, time]) =>
    statSync(here(path), { throwIfNoEntry: false })?.mtimeMs === time;
  return isInstalled || Object.entries(readJson('dist/sources.json')).every(isUnedited);
}

// In someone's project, their package manager has placed the dependencies, wherever it likes.
const isInstalled = here('..').pathname.endsWith('/node_modules/');
if (!isInstalled) checkPins();

const argv = process.argv.slice(2);
const usesBuild = BUILT_COMMANDS.includes(argv[0]) && hasFreshBuild();
const runsLesson = /^[a-z]\d/i.test(argv[0]);
if (!usesBuild) await import(runsLesson ? '../src/base/child/preload.js' : 'tsx');
const { main } = await import(usesBuild ? '../dist/cli.js' : '../scripts/main.ts');
await main(argv);
