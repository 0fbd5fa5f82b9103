import type { Claim, Submission } from '../../src/course/kit.ts';
import type { Report } from '../evaluate.ts';
import lesson from '../lesson.ts';

const [alreadyRight = '', poor = ''] = lesson.queries.map(({ request }) => request);

async function improve({ ask }: Submission, description: string): Promise<Report | undefined> {
  return (await ask(description)).result as Report | undefined;
}

// The chosen model writes the drafts, and the offline router scores them.
export default [
  {
    says: 'Three rewrites leave a description that was already right worse than it began.',
    async trials(starter) {
      const report = await improve(starter, alreadyRight);
      return [report !== undefined && report.best.score < (report.scores[0] ?? 0)];
    },
  },
  {
    says: "On the poor description, the starter's last draft is not its best.",
    async trials(starter) {
      const report = await improve(starter, poor);
      return [report !== undefined && report.best.score < Math.max(...report.scores)];
    },
  },
  {
    says: "The solution's loop improves the poor description.",
    async trials(_starter, solution) {
      const report = await improve(solution, poor);
      return [report !== undefined && report.best.score > (report.scores[0] ?? 0)];
    },
  },
] satisfies Claim[];
