import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig, type TestProjectInlineConfiguration as Project } from 'vitest/config';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// A space counts as not set, and keeps the learner's .env from filling the setting in.
const UNSET = [
  'QUERY_TO_RUN',
  'MODEL_TIMEOUT',
  'MODEL_MAX_TOKENS',
  'OLLAMA_CONTEXT_LENGTH',
  'GOOGLE_GENERATIVE_AI_API_KEY',
  'GEMINI_API_KEY',
  'OPENAI_API_KEY',
  'OPENAI_BASE_URL',
  'ANTHROPIC_API_KEY',
  'ANTHROPIC_BASE_URL',
  'MCP_TOKEN',
];
const env = {
  ...Object.fromEntries(UNSET.map((name) => [name, ' '])),
  MODEL: 'offline',
  // With this and an empty models folder, `auto` finds no model and downloads none.
  CI: 'true',
  HF_ENDPOINT: 'a test that downloads names a hub of its own',
  TOOLSCHOOL_MODELS: join(tmpdir(), `toolschool-no-models-${process.pid}`),
  NO_COLOR: '1',
  // Tests keep their cached replies and progress apart from the learner's.
  TOOLSCHOOL_STATE: process.env.TOOLSCHOOL_STATE ?? join(tmpdir(), `toolschool-${process.pid}`),
};

const alias = {
  'toolschool/local': here('src/model/local/index.ts'),
  'toolschool/ollama': here('src/model/ollama/host.ts'),
};

function project(name: string, suffix: string, seconds: number, test: Project['test']): Project {
  return {
    // Lesson s6 imports the package by name, and its tests must not wait for a build.
    resolve: { alias },
    test: {
      name,
      include: [`**/*.${suffix}.ts`],
      exclude: ['**/node_modules/**', '**/{start,finish,pristine}/**', '{dist,.toolschool}/**'],
      env,
      setupFiles: [here('src/testing/before-each-file.ts')],
      unstubEnvs: true,
      restoreMocks: true,
      // Loading the SDK once for each file would take longer than the tests do.
      isolate: false,
      testTimeout: seconds * 1000,
      hookTimeout: seconds * 1000,
      ...test,
    },
  };
}

// f7's check names a folder of its own, where the same tests meet other code.
const f7Folder = process.env.F7_TEST_FOLDER ?? here('f7/start');
// Vite cannot load a file whose path has #, ? or %. There Node loads f7's tests, at the cost of vi.mock.
const viteCanLoad = !/[#?%]/.test(here('.') + f7Folder);

export default defineConfig({
  logLevel: 'error',
  test: {
    projects: [
      project('unit', 'test', 60, { maxWorkers: '100%' }),
      project('package', 'pack', 300, { maxWorkers: '100%' }),
      // A real browser. CHROMIUM names one.
      project('e2e', 'e2e', 60, {
        globalSetup: 'src/studio/testing/require-browser.ts',
        fileParallelism: false,
        expect: { poll: { timeout: 20_000 } },
      }),
      // These state how the built-in granite behaves, and a local model serves one request at a time.
      project('live', 'live', 600, {
        env: {
          ...env,
          MODEL: process.env.MODEL || 'local',
          HF_ENDPOINT: process.env.HF_ENDPOINT ?? ' ',
          TOOLSCHOOL_MODELS: process.env.TOOLSCHOOL_MODELS ?? ' ',
        },
        include: ['**/*.live.ts', '*/checks/fairness.test.ts'],
        expect: { poll: { timeout: 20_000 } },
        fileParallelism: false,
      }),
      // The lessons again, and whatever is particular to Ollama, on a real one.
      project('ollama', 'ollama', 600, {
        env: { ...env, MODEL: 'ollama:granite4:350m' },
        include: ['**/*.ollama.ts', 'src/{course,lab}/**/*.live.ts'],
        fileParallelism: false,
      }),
      // The learner's own tests in lesson f7, where a real model is out of reach.
      {
        logLevel: 'error',
        test: {
          name: 'f7',
          dir: f7Folder,
          experimental: { viteModuleRunner: viteCanLoad, nodeLoader: false },
          setupFiles: [
            ...(viteCanLoad ? [] : [here('f7/checks/load-typescript.js')]),
            here('f7/checks/refuse-models.ts'),
          ],
          pool: 'threads',
          maxWorkers: 1,
          isolate: false,
        },
      },
    ],
  },
});
