import { defineConfig } from 'vitest/config';

// These tests state how granite4:350m behaves, so that is their model unless MODEL names another.
export default defineConfig({
  test: {
    include: ['**/*.live.ts'],
    exclude: ['**/node_modules/**', 'dist/**', '.toolschool/**'],
    env: { MODEL: process.env.MODEL || 'ollama:granite4:350m', NO_COLOR: '1' },
    // A local model serves one request at a time.
    fileParallelism: false,
    isolate: false,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
