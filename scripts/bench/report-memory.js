// Preloaded into a measured process, which then reports its peak memory in kilobytes as it exits.
import { existsSync, readFileSync } from 'node:fs';

// On Linux, maxRSS starts from the size of the parent, so the kernel's own mark is read instead.
const STATUS = '/proc/self/status';

process.on('exit', () => {
  const mark = existsSync(STATUS) && /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))?.[1];
  process.stderr.write(`\npeak ${mark || process.resourceUsage().maxRSS}`);
});
