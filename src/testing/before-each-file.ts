// Test files share a process, and vitest undoes a test's changes only when the next test starts.
// Without this, a file's top level would see the settings of the last test of another file.
import { vi } from 'vitest';

vi.unstubAllEnvs();
vi.restoreAllMocks();
