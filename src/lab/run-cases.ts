import pLimit from 'p-limit';
import type { Case } from '../cases/case.ts';
import { type JudgeOptions, judgeCase } from '../judge/judge.ts';
import { hasVerdict, isPass, type Outcome } from '../judge/outcome.ts';
import type { Trace } from '../trace/trace.ts';

/** Plays one case into a trace. The seed is there when a case is sampled more than once. */
export type Player = (each: Case, seed?: number) => Promise<Trace>;

export interface Sample {
  case: Case;
  seed?: number;
  trace: Trace;
  outcome: Outcome;
}

/** A case's worst sample, and all of them. It passes when they all do. */
export interface CaseResult extends Sample {
  samples: Sample[];
}

export interface LoopOptions extends JudgeOptions {
  repeat?: number;
  /** Samples under way at once. */
  concurrency?: number;
  signal?: AbortSignal;
  onSample?: (sample: Sample, caseIndex: number) => void;
}

export function resultOf(samples: Sample[]): CaseResult {
  const worst =
    samples.find(({ outcome }) => outcome.kind === 'forbidden-call') ??
    samples.find((sample) => hasVerdict(sample) && !isPass(sample)) ??
    samples.find((sample) => !isPass(sample));
  return { ...(worst ?? (samples[0] as Sample)), samples };
}

/** Plays each case, judges its trace, and adds advice. The results are in the cases' order. */
export async function runCases(
  cases: Case[],
  play: Player,
  options: LoopOptions = {},
): Promise<CaseResult[]> {
  const { repeat = 1, concurrency = 1, signal, onSample } = options;
  const seeds = repeat > 1 ? Array.from({ length: repeat }, (_, at) => at + 1) : [undefined];
  const limit = pLimit(concurrency);
  const errors: unknown[] = [];

  // After an error nothing new starts, and what is under way ends, so its replies reach the cache.
  async function sample(each: Case, index: number, seed?: number): Promise<Sample[]> {
    if (errors.length > 0) return [];
    try {
      signal?.throwIfAborted();
      const trace = await play(each, seed);
      const judged = judgeCase(each, trace, options);
      // Advice draws on lint, which a run that passes need not load.
      const outcome =
        judged.kind === 'pass' ? judged : (await import('./advice.ts')).advise(judged, trace);
      const done = { case: each, seed, trace, outcome };
      onSample?.(done, index);
      return [done];
    } catch (error) {
      errors.push(error);
      return [];
    }
  }

  const samples = await Promise.all(
    cases.map((each, index) => Promise.all(seeds.map((seed) => limit(sample, each, index, seed)))),
  );
  if (errors.length > 0) throw errors[0];
  return samples.map((own) => resultOf(own.flat()));
}
