// The files that make a lesson's app a project of its own.
import { basename, join } from 'node:path';
import { InputError } from '../src/base/errors.ts';
import { readText } from '../src/base/files/read-text.ts';
import { courseRoot } from '../src/base/paths.ts';

export interface Project {
  folder: string;
  /** What the app and the kit import. */
  packages: string[];
  /** The model that `npm test` asks. */
  labModel: string;
}

/** Where the project keeps its copy of Tool School, which is on no registry. */
export const TARBALL = 'vendor/toolschool.tgz';

const MAIN = `import 'dotenv/config';
import { agent } from './app/agent.ts';
import { POST } from './app/route.ts';
import { start } from './kit/start.ts';

if (!(await start(POST, agent))) process.exitCode = 1;
`;

const ENV_EXAMPLE = `# Copy this file to .env, and set what your app reads. Never commit .env.
# PORT=3000
# TOOL_APPROVAL_SECRET=

# kit/model.ts chooses the built-in model, unless you name one of Ollama's or Gemini's.
# OLLAMA_MODEL=granite4:350m
# OLLAMA_HOST=127.0.0.1:11434
# GEMINI_MODEL=gemini-flash-lite-latest
# GOOGLE_GENERATIVE_AI_API_KEY=
`;

const TSCONFIG = {
  compilerOptions: {
    target: 'ES2023',
    module: 'NodeNext',
    types: ['node'],
    jsx: 'react-jsx',
    strict: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    noEmit: true,
  },
};

function readme(name: string, labModel: string): string {
  return `# ${name}

A chat app on the AI SDK, begun in Tool School.

\`\`\`sh
npm install
npm start          # serves the chat page, and prints its address
npm test           # fails if a case that passed in the baseline now fails
npm run baseline   # saves the current results as the baseline
npm run types      # checks the TypeScript
\`\`\`

| Path | Holds |
| --- | --- |
| \`app/agent.ts\` | The model, the tools and the agent |
| \`app/route.ts\` | The route that the page posts to |
| \`app/cases.yaml\`, \`app/baseline.json\` | Requests with their tools, and how each last fared |
| \`kit/\` | The page, the server and the sample data |
| \`${TARBALL}\` | Tool School: the built-in model, and the lab that \`npm test\` runs. Commit it with the rest |

The chat uses the model that \`app/agent.ts\` names. The built-in one needs no server and no key, and
is downloaded at its first use on a machine. Settings go in \`.env\`; see \`.env.example\`.

\`npm test\` and \`npm run baseline\` run with \`--model ${labModel}\`. You can change that in
\`package.json\`, where \`--model agent\` means the agent's own model.

Approvals are signed with \`TOOL_APPROVAL_SECRET\`, or else with a random secret that is kept in
\`.toolschool/\`. Wherever you deploy, set it to 32 or more random characters, the same on each server.

The server listens on this machine only and has no sign-in. Before others can reach it, add a sign-in
and a limit on requests, and keep the bookings in a database.
`;
}

/** Each at the version that the course has, since the app was written against that. */
function pinned(names: string[]): Record<string, string> {
  const { dependencies, devDependencies } = JSON.parse(readText(join(courseRoot, 'package.json')));
  const versions: Record<string, string> = { ...devDependencies, ...dependencies };
  const entries = [...new Set(names)].sort().map((name) => {
    if (versions[name]) return [name, versions[name]];
    throw new InputError(
      `Your app imports ${name}, which the course's package.json does not list.`,
      `Add it, then eject again: npm install ${name}`,
    );
  });
  return Object.fromEntries(entries);
}

/** The text of each file, by its path in the project. */
export function ejectedFiles({ folder, packages, labModel }: Project): Record<string, string> {
  const name =
    basename(folder)
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'my-app';
  const lab = `toolschool lab app/agent.ts app/cases.yaml --model ${labModel} --baseline app/baseline.json`;
  const manifest = {
    name,
    private: true,
    type: 'module',
    scripts: {
      start: 'tsx main.ts',
      test: lab,
      baseline: `${lab} --update-baseline`,
      types: 'tsc',
    },
    dependencies: {
      ...pinned([...packages.filter((each) => each !== 'toolschool'), 'dotenv', 'tsx']),
      toolschool: `file:${TARBALL}`,
    },
    devDependencies: pinned(['@types/node', '@types/react', '@types/react-dom', 'typescript']),
  };
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  return {
    'package.json': json(manifest),
    'tsconfig.json': json(TSCONFIG),
    'main.ts': MAIN,
    'README.md': readme(name, labModel),
    '.env.example': ENV_EXAMPLE,
    '.gitignore': 'node_modules/\n.env\n.toolschool/\n',
  };
}
