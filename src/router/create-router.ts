import { answerAsk } from './answer.ts';
import { decide } from './decide.ts';
import { refusal } from './decision.ts';
import { LIMITS } from './limits.ts';
import { dayOf } from './mentions/calendar.ts';
import { readRequest } from './reading.ts';
import { singleSpaced, withoutCourtesies } from './text/tidy.ts';
import { readCatalogue } from './tools/catalogue.ts';
import type { Decision, Router, RouterOptions, RouterTool } from './types.ts';

const TOO_LONG = `is over the limit of ${LIMITS.requestLength} characters.`;

/**
 * Reads the tools once, and returns a router over them.
 * Bad tools throw a `RouterError` here. After that, any text gets a decision.
 */
export function createRouter(tools: RouterTool[], options: RouterOptions = {}): Router {
  const catalogue = readCatalogue(tools);
  const now = options.now ?? ((): Date => new Date());

  function route(request: string): Decision {
    if (typeof request !== 'string') return refusal('', 'The request is not text.');
    if (request.length > LIMITS.requestLength) return refusal('', `The request ${TOO_LONG}`);
    const tidy = withoutCourtesies(singleSpaced(request));
    return decide(readRequest(tidy, dayOf(now())), catalogue);
  }

  function answer(decision: Decision, reply: string): Decision {
    const tool = catalogue.tools.find(({ name }) => name === decision.tool);
    if (decision.status !== 'ask' || !tool || typeof reply !== 'string') return decision;
    if (reply.length > LIMITS.requestLength)
      return { ...decision, reason: `The reply ${TOO_LONG}` };
    return answerAsk(decision, reply, tool, dayOf(now()));
  }

  return { route, answer };
}
