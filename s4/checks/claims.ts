import { type Claim, type Trace, toolCallsOf } from '../../src/course/kit.ts';
import lesson from '../lesson.ts';

const request = lesson.queries[0]?.request ?? '';

export default [
  {
    says: 'With all 36 tools query 1 misses findPharmacies. With the shortlist it reaches it, for under a quarter of the tokens.',
    async trials(starter, solution) {
      const [all, few] = [await starter.ask(request), await solution.ask(request)];
      const [many = 0, fewer = 0] = [all, few].map(({ steps }) => steps[0]?.usage?.inputTokens);
      const reaches = (trace: Trace): boolean => toolCallsOf(trace)[0]?.name === 'findPharmacies';
      return [!reaches(all), reaches(few), fewer < many / 4];
    },
  },
] satisfies Claim[];
