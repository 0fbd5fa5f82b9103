import { type Claim, eachInTurn } from '../../src/course/check/claim.ts';
import { labPlayer } from '../../src/lab/play/player.ts';
import { runCases } from '../../src/lab/run-cases.ts';
import type { App } from './app.ts';
import { readOwn, withLookupsSwapped } from './lab-cases.ts';

const claims: Claim<App>[] = [
  {
    says: "Each of the solution's two lookup cases passes, and fails once the two descriptions are swapped.",
    async trials(load) {
      const solution = await load('finish');
      const [catalogue, cases] = await readOwn(solution);
      return eachInTurn(cases.slice(0, 2), async (each) => {
        const [before] = await runCases([each], labPlayer(solution.model, catalogue));
        const [after] = await runCases(
          [each],
          labPlayer(solution.model, withLookupsSwapped(catalogue)),
        );
        return before?.outcome.kind === 'pass' && after?.outcome.kind !== 'pass';
      });
    },
  },
];

export default claims;
