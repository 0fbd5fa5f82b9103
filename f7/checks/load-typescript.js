// Where Node itself loads this lesson's tests (see vitest.config.ts), it must learn TypeScript first.
import { register } from 'tsx/esm/api';

register();
