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
