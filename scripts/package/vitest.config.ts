import { defineConfig } from 'vitest/config';

// These install the package for real, which takes too long for `npm test`.
export default defineConfig({
  test: { include: ['scripts/package/*.pack.ts'], testTimeout: 300_000, hookTimeout: 300_000 },
});
