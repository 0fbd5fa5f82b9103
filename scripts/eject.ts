import { exec } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { codeOf, EXIT, InputError, messageOf, UserError } from '../src/base/errors.ts';
import { refuseUnlessEmpty, writeFolderAtomically } from '../src/base/files/write-folder.ts';
import { courseRoot, shortPath } from '../src/base/paths.ts';
import { isEdited } from '../src/course/starter.ts';
import { print, startSpinner } from '../src/views/terminal/output.ts';
import { color, paragraph, plain } from '../src/views/terminal/text.ts';
import { defineCommand } from './command.ts';
import { ejectedFiles, type Project, TARBALL } from './ejected-files.ts';

const EXAMPLE = 'npm run eject ../my-app';
const KIT = join(courseRoot, 's6', 'kit');

/** It compares folders, not their names, which may differ in letter case or pass through a link. */
function isInCourse(path: string): boolean {
  const course = statSync(courseRoot, { bigint: true });
  const here = existsSync(path) ? statSync(path, { bigint: true }) : undefined;
  if (here?.ino === course.ino && here.dev === course.dev) return true;
  const parent = dirname(here ? realpathSync(path) : path);
  return parent !== path && isInCourse(parent);
}

function refuseBadPlace(folder: string): void {
  if (isInCourse(folder)) {
    throw new InputError(`${folder} is inside the course.`, `Name a folder outside it: ${EXAMPLE}`);
  }
  refuseUnlessEmpty(folder, 'eject');
}

async function packagesOf(app: string): Promise<string[]> {
  const { appImports } = await import('../src/course/app-imports.ts');
  const entryPoints = ['agent.ts', 'route.ts', join(KIT, 'start.ts'), join(KIT, 'page.tsx')];
  const { packages, outside } = await appImports(entryPoints, [app, KIT]);
  if (outside.length === 0) return packages;
  throw new InputError(
    `Your app imports ${outside.join(', ')}, which would stay behind in the course.`,
    `Put what you need of it in a file in ${shortPath(app)}, and import that.`,
  );
}

/**
 * The baseline's own model, so that the first `npm test` compares like with like. A baseline guards
 * only what passed in it, so one in which a tool never did is refused.
 */
export async function labModelOf(baseline: string): Promise<string> {
  if (!existsSync(baseline)) return 'agent';
  const { readBaseline } = await import('../src/lab/baseline/file.ts');
  const { runs } = readBaseline(baseline);
  const {
    model = '',
    tools = [],
    cases = [],
  } = runs.find((run) => run.model !== 'offline') ?? runs[0] ?? {};
  const guarded = cases
    .filter(({ passed }) => passed > 0)
    .flatMap(({ tool, calls = [] }) => [tool, ...calls.map((call) => call.tool)].flat());
  const unguarded = tools.map(({ name }) => name).filter((name) => !guarded.includes(name));
  if (unguarded.length > 0) {
    throw new InputError(
      `No case for ${unguarded.join(' or ')} passed in ${shortPath(baseline)}, so "npm test" would never notice it break.`,
      'Add a case or mend the description, and write the baseline again (TODO 3 in s6/README.md). To leave with no baseline, delete that file.',
    );
  }
  // It goes into a script, so nothing but a model's plain name will do.
  return /^(offline|local|(local|ollama|gemini|openai|anthropic):[\w.:/@-]+)$/.test(model)
    ? model
    : 'agent';
}

async function packLab(file: string): Promise<void> {
  const env = {
    ...process.env,
    npm_config_pack_destination: dirname(file),
    npm_config_loglevel: 'error',
  };
  mkdirSync(dirname(file));
  await promisify(exec)('npm pack', { cwd: courseRoot, env }).catch((error: unknown) => {
    throw new InputError(
      `The lab could not be packed for your app, so nothing was written. ${messageOf(error)}`,
      'Run "npm run build" in the course, and mend what it reports.',
    );
  });
  renameSync(join(dirname(file), readdirSync(dirname(file))[0] ?? ''), file);
}

async function writeProject(app: string, project: Project): Promise<void> {
  const files = ejectedFiles(project);
  const draft = mkdtempSync(join(tmpdir(), 'toolschool-eject-'));
  const filter = (path: string): boolean => !/^(\.|node_modules$)/.test(basename(path));
  try {
    cpSync(app, join(draft, 'app'), { recursive: true, dereference: true, filter });
    cpSync(KIT, join(draft, 'kit'), { recursive: true, filter });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(draft, name), text);
    await packLab(join(draft, TARBALL));
    refuseBadPlace(project.folder); // Packing takes a while.
    writeFolderAtomically(project.folder, (beside) => cpSync(draft, beside, { recursive: true }));
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new InputError(
      `Cannot write the app to ${project.folder} (${codeOf(error) ?? messageOf(error)}).`,
      'Choose a writable place, on a disk with room.',
    );
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

export default defineCommand(
  {
    name: 'eject',
    summary: 'Copies your app from lesson s6 to a project of its own. DIR must be new or empty.',
    positionals: ['DIR'],
    flags: { finish: { help: "Copy the lesson's solution instead of your code" } },
    example: EXAMPLE,
  },
  async ({ positionals: [typed = ''], flags }) => {
    if (!typed.trim()) throw new InputError('eject needs DIR.', `For example: ${EXAMPLE}`);
    // `npm run` has moved to the course's root, and the path was typed for the folder that it left.
    const folder = resolve(process.env.INIT_CWD ?? '', typed);
    refuseBadPlace(folder);
    const app = join(courseRoot, 's6', flags.finish ? 'finish' : 'start');
    if (!isEdited(app)) {
      throw new InputError(
        's6/start/agent.ts is still the starter, so there is no app to copy.',
        `Begin with s6/README.md, or take the solution:\n${EXAMPLE} -- --finish`,
      );
    }
    const baseline = join(app, 'baseline.json');
    const project = {
      folder,
      packages: await packagesOf(app),
      labModel: await labModelOf(baseline),
    };
    await writeProject(app, project).finally(startSpinner('Packing the lab').stop);

    const steps = [`cd ${/\s/.test(typed) ? `"${typed}"` : typed}`, 'npm install', 'npm start'];
    const tests = existsSync(baseline)
      ? '"npm test" there compares your cases with their baseline.'
      : 'It has no baseline yet: run "npm run baseline" there before "npm test".';
    print(
      paragraph(`Your app is in ${folder}. To run it:`, { lead: '✓ ', paintLead: color.green }),
      ...steps.map((step) => `  ${plain(step)}`),
      '',
      paragraph(
        `It calls the model that app/agent.ts names. Your .env was not copied, so put any key that it needs in a .env of its own. ${tests}`,
      ),
    );
    return EXIT.done;
  },
);
