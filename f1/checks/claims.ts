import { type Claim, eachInTurn } from '../../src/course/check/claim.ts';
import { judgeRun } from '../../src/course/judge-run.ts';
import { askOnce } from '../../src/trace/ask-once.ts';
import { catalogueOf } from '../../src/trace/catalogue-of.ts';
import { replyText } from '../../src/trace/trace.ts';
import lesson from '../lesson.ts';

const [whoAreYou = '', sights = ''] = lesson.queries.map(({ request }) => request);

const claims: Claim[] = [
  {
    says: 'With no instructions, the model says that IBM made it, and query 2 is cut off.',
    async trials(load) {
      const { ask } = await load('pristine');
      return [
        replyText(await ask(whoAreYou)).includes('IBM'),
        (await ask(sights)).steps[0]?.stopReason === 'length',
      ];
    },
  },
  {
    says: "With the solution's instructions, it is TripMate, and query 2 gets at most 50 words.",
    async trials(load) {
      const { ask } = await load('finish');
      return eachInTurn(
        [whoAreYou, sights],
        async (question) => (await judgeRun(lesson, await ask(question))).kind === 'pass',
      );
    },
  },
  {
    says: 'Capped at 10 tokens, it begins the same reply to query 2, and is cut off.',
    async trials(load) {
      const { ask, model, module } = await load('finish');
      const whole = replyText(await ask(sights));
      const catalogue = await catalogueOf(module.agent);
      const capped = await askOnce(model, catalogue, sights, { maxOutputTokens: 10 });
      return [capped.steps[0]?.stopReason === 'length' && whole.startsWith(replyText(capped))];
    },
  },
];

export default claims;
