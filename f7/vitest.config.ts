import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here('.'),
  cacheDir: here('../node_modules/.vite'),
  resolve: {
    alias: [{ find: /^.*\/shared\/model\.ts$/, replacement: here('checks/no-model.ts') }],
  },
  test: {
    // The check names its own folders, where the same tests meet other gates.
    include: [`${process.env.F7_TEST_FOLDERS ?? 'start'}/*.test.ts`],
    setupFiles: [here('checks/test-setup.ts')],
    pool: 'threads',
    maxWorkers: 1,
    isolate: false,
  },
});
