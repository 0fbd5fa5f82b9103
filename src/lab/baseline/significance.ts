// Pure, so that the Studio's page can use it too.

const CHANCE_FOR_ONE_CASE = 0.05;
const CHANCE_FOR_ALL_CASES = 0.01;

export interface PassCount {
  passed: number;
  total: number;
}

function logChoose(n: number, k: number): number {
  let sum = 0;
  for (let step = 1; step <= k; step++) sum += Math.log((n - k + step) / step);
  return sum;
}

/**
 * Fisher's exact test, one-sided: the chance that `after` would pass this seldom, or less often
 * still, if nothing had changed since `before`.
 */
export function chanceOfDrop(before: PassCount, after: PassCount): number {
  const all = before.total + after.total;
  const passes = before.passed + after.passed;
  const fails = all - passes;
  let logChance =
    logChoose(passes, after.passed) +
    logChoose(fails, after.total - after.passed) -
    logChoose(all, after.total);
  let chance = 0;
  for (let passed = after.passed; passed >= Math.max(0, after.total - fails); passed--) {
    chance += Math.exp(logChance);
    const failed = after.total - passed;
    logChance += Math.log((passed * (fails - failed)) / ((passes - passed + 1) * (failed + 1)));
  }
  return Math.min(1, chance);
}

function isRealDrop(before: PassCount, after: PassCount): boolean {
  // With few replies nothing is beyond chance, and this much must still count.
  const hasCollapsed = before.passed === before.total && after.passed < after.total / 2;
  return hasCollapsed || chanceOfDrop(before, after) <= CHANCE_FOR_ONE_CASE;
}

export function changeOf(
  before: PassCount,
  after: PassCount,
): 'broken' | 'fixed' | 'noise' | 'same' {
  if (isRealDrop(before, after)) return 'broken';
  if (isRealDrop(after, before)) return 'fixed';
  return after.passed * before.total < before.passed * after.total ? 'noise' : 'same';
}

function sumOf(counts: PassCount[]): PassCount {
  return {
    passed: counts.reduce((sum, { passed }) => sum + passed, 0),
    total: counts.reduce((sum, { total }) => sum + total, 0),
  };
}

/** Small drops in many cases can each be chance, and together be far beyond it. */
export function isSharedDrop(before: PassCount[], after: PassCount[]): boolean {
  return chanceOfDrop(sumOf(before), sumOf(after)) <= CHANCE_FOR_ALL_CASES;
}
