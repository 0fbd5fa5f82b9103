// llama.cpp's threads spin while they wait for each other. When another program takes a core from
// one of them, a reply takes many times as long. So they are cut to the cores that they really get.
import type { Llama } from 'node-llama-cpp';

const SAMPLE_MS = 400;
const TRY_ALL_AGAIN_MS = 20_000;
const FAIR_SHARE = 0.75;

export interface Pace {
  /** Work begins. The time before it was idle, and does not count. */
  begin(): void;
  /** Called between one piece of work and the next. */
  adjust(): void;
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function paceFor(llama: Pick<Llama, 'gpu' | 'maxThreads'>): Pace {
  const all = llama.maxThreads;
  let last = { at: 0, cpu: 0 };
  let cutAt = 0;

  function begin(): void {
    last = { at: performance.now(), cpu: cpuMs() };
  }

  function adjust(): void {
    const now = performance.now();
    if (llama.gpu || now - last.at < SAMPLE_MS) return;
    const cores = (cpuMs() - last.cpu) / (now - last.at);
    if (cores < llama.maxThreads * FAIR_SHARE) {
      llama.maxThreads = Math.max(1, Math.floor(cores));
      cutAt = now;
    } else if (now - cutAt > TRY_ALL_AGAIN_MS) llama.maxThreads = all;
    begin();
  }

  return { begin, adjust };
}
