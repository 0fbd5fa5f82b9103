import type { Claim } from '../../src/course/check/claim.ts';
import { pickedTool } from '../../src/judge/first-call.ts';
import { MEDICINE } from '../lesson.ts';

const claims: Claim[] = [
  {
    says: 'With all 36 tools query 1 misses findPharmacies. With the shortlist it reaches it, for under a quarter of the tokens.',
    async trials(load) {
      const all = await (await load('pristine')).ask(MEDICINE.request);
      const few = await (await load('finish')).ask(MEDICINE.request);
      const [many = 0, fewer = 0] = [all, few].map(({ steps }) => steps[0]?.usage?.inputTokens);
      return [
        pickedTool(all) !== MEDICINE.tool,
        pickedTool(few) === MEDICINE.tool,
        fewer < many / 4,
      ];
    },
  },
];

export default claims;
