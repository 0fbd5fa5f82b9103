import { type Claim, eachInTurn, isPass } from '../../src/course/kit.ts';
import type { App } from './app.ts';
import { readOwn, withLookupsSwapped } from './lab-checks.ts';

export default [
  {
    says: "Each of the solution's two lookup cases passes, and fails once the two descriptions are swapped.",
    async trials(_starter, solution) {
      const [, cases] = await readOwn(solution);
      return eachInTurn(
        cases.slice(0, 2),
        async (each) =>
          isPass(await solution.put(each)) && !isPass(await solution.put(each, withLookupsSwapped)),
      );
    },
  },
] satisfies Claim<App>[];
