// Runs on a thread of its own, since a child in a busy loop cannot notice that its parent is gone.
// An orphan gets a new parent id. Windows keeps the old id, but ends the child by itself.
import { workerData } from 'node:worker_threads';

const LOOK_EVERY_MS = 250;

let wasGone = false;

setInterval(() => {
  // The first look leaves a child that is not stuck the time to end in good order.
  if (wasGone) process.kill(workerData.victim, 'SIGKILL');
  wasGone = process.ppid !== workerData.parent;
}, LOOK_EVERY_MS);
