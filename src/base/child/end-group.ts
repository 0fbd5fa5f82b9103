const GRACE_MS = 500;
const LOOK_EVERY_MS = 25;

/** False once the group is empty. */
function signalGroup(leader: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-leader, signal);
  } catch {
    return false;
  }
}

/** Asks a process and all that it started to end, and makes them if they do not. Not on Windows. */
export function endGroup(leader: number): void {
  if (!signalGroup(leader, 'SIGTERM')) return;
  const deadline = Date.now() + GRACE_MS;
  const timer = setInterval(() => {
    const isLate = Date.now() > deadline;
    if (!signalGroup(leader, isLate ? 'SIGKILL' : 0) || isLate) clearInterval(timer);
  }, LOOK_EVERY_MS);
}
