import type { Submission } from '../../src/course/check/check-case.ts';
import { type Claim, eachInTurn } from '../../src/course/check/claim.ts';
import type { Report } from '../evaluate.ts';
import lesson from '../lesson.ts';

const [alreadyRight = '', poor = ''] = lesson.queries.map(({ request }) => request);

async function improve({ ask }: Submission, description: string): Promise<Report | undefined> {
  return (await ask(description)).result as Report | undefined;
}

// The chosen model writes the drafts, and the offline router scores them.
const claims: Claim[] = [
  {
    says: 'Each of three rewrites leaves a description that was already right worse than it began.',
    async trials(load) {
      const report = await improve(await load('pristine'), alreadyRight);
      const [first = 0, ...drafts] = report?.scores ?? [];
      return drafts.map((score) => score < first);
    },
  },
  {
    says: "On the poor description, the starter's last draft is not its best.",
    async trials(load) {
      const report = await improve(await load('pristine'), poor);
      return [report !== undefined && report.best.score < Math.max(...report.scores)];
    },
  },
  {
    says: 'In both runs, the last draft gains "windy" and drops "hot or cold".',
    async trials(load) {
      const { ask } = await load('pristine');
      return eachInTurn([alreadyRight, poor], async (description) => {
        const [, second = '', last = ''] = (await ask(description)).steps.map(({ text }) => text);
        return /hot or cold/.test(second) && /windy/.test(last) && !/hot or cold/.test(last);
      });
    },
  },
  {
    says: "The solution's loop improves the poor description.",
    async trials(load) {
      const report = await improve(await load('finish'), poor);
      return [report !== undefined && report.best.score > (report.scores[0] ?? 0)];
    },
  },
];

export default claims;
