import { defineConfig } from 'vitest/config';

// These tests drive a real browser, so they are kept out of `npm test`. CHROMIUM names one.
export default defineConfig({
  test: {
    include: ['**/*.e2e.ts'],
    exclude: ['**/node_modules/**', 'dist/**', '.toolschool/**'],
    globalSetup: 'src/studio/testing/require-browser.ts',
    env: { MODEL: 'offline', NO_COLOR: '1' },
    fileParallelism: false,
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
