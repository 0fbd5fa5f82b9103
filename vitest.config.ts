import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['**/*.test.ts'],
    // A lesson's own tests belong to the learner, and run under that lesson's script.
    exclude: [
      '**/node_modules/**',
      '*/{start,finish,pristine,.try-*}/**',
      'dist/**',
      '.toolschool/**',
    ],
    // A space counts as not set, and keeps the learner's .env from filling the setting in.
    env: {
      MODEL: 'offline',
      QUERY_TO_RUN: ' ',
      MODEL_TIMEOUT: ' ',
      GOOGLE_GENERATIVE_AI_API_KEY: ' ',
      GEMINI_API_KEY: ' ',
      MCP_TOKEN: ' ',
      NO_COLOR: '1',
    },
    unstubEnvs: true,
    restoreMocks: true,
    // Loading the SDK once for each file would take longer than the tests do.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
