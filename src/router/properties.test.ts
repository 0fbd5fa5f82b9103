import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { REQUESTS } from './fixtures/requests.ts';
import { NOW, TOOL_SETS, tool } from './fixtures/tool-sets.ts';
import { createRouter } from './index.ts';

const SEEDED = { seed: 20260304, numRuns: 400 };
const TOOLS = [...TOOL_SETS.travel, ...TOOL_SETS.neutral, ...TOOL_SETS.shop, ...TOOL_SETS.leave];
const router = createRouter(TOOLS, { now: NOW });

const realRequests = Object.values(REQUESTS).flatMap((rows) => rows.map(([request]) => request));
const noise = fc.string({ unit: 'binary', maxLength: 6 });
const word = fc.constantFrom(...realRequests.flatMap((request) => request.split(' ')));
const jumble = fc
  .array(fc.oneof({ arbitrary: word, weight: 6 }, noise), { maxLength: 8 })
  .map((words) => words.join(' '));
/** A real request amid noise, so that most runs reach a tool and its values. */
const request = fc
  .tuple(jumble, fc.constantFrom(...realRequests), jumble)
  .map((parts) => parts.join(' '));

test('every value traces to a span of the request', () => {
  let checked = 0;
  fc.assert(
    fc.property(request, jumble, (text, reply) => {
      const decision = router.answer(router.route(text), reply);
      const { values, words } = decision.evidence;
      expect(decision.args).toEqual(
        Object.fromEntries(values.map(({ parameter, value }) => [parameter, value])),
      );
      for (const { value, text, start, end } of values) {
        expect(text).not.toBe('');
        expect(decision.request.slice(start, end)).toBe(text);
        const isDate = /^\d{4}-\d\d/.test(String(value));
        if (typeof value === 'string' && !isDate)
          expect(text.toLowerCase()).toContain(value.toLowerCase());
        checked++;
      }
      for (const { word, start, end } of words) expect(text.slice(start, end)).toBe(word);
    }),
    SEEDED,
  );
  expect(checked).toBeGreaterThan(100);
});

test('the order of the tools changes nothing', () => {
  const shuffled = fc.shuffledSubarray(TOOLS, { minLength: TOOLS.length });
  fc.assert(
    fc.property(shuffled, request, (tools, text) => {
      expect(createRouter(tools, { now: NOW }).route(text)).toEqual(router.route(text));
    }),
    SEEDED,
  );
});

test('a tool never wins against its own copy', () => {
  fc.assert(
    fc.property(fc.constantFrom(...TOOLS), request, (one, text) => {
      const twins = ['tool_a', 'tool_b'].map((name) => ({ ...one, name }));
      expect(createRouter(twins).route(text).tool).toBeNull();
    }),
    SEEDED,
  );
});

test('any text gets an answer in plain JSON, and a refusal if no word matches', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.string(), jumble, request), (text) => {
      const decision = router.route(text);
      expect(JSON.parse(JSON.stringify(decision))).toStrictEqual(decision);
      if (decision.evidence.words.length === 0) expect(decision.status).toBe('refused');
    }),
    SEEDED,
  );
});

test('any JSON may stand where a schema should', () => {
  const keywords = 'type enum const items properties required anyOf pattern description';
  const keyword = fc.constantFrom(...keywords.split(' '));
  const property = fc.dictionary(
    keyword,
    fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom('array', 'number', '(')),
  );
  fc.assert(
    fc.property(property, request, (value, text) => {
      const odd = createRouter([
        { name: 'zap', inputSchema: { properties: { value }, required: ['value'] } },
      ]);
      expect(odd.answer(odd.route(`zap ${text}`), text).reason).not.toBe('');
    }),
    SEEDED,
  );
});

test('"don\'t cancel" never leads to cancelling', () => {
  fc.assert(
    fc.property(request, fc.constantFrom("don't", 'do not', 'never'), (text, negator) => {
      expect(router.route(`${negator} cancel my leave. ${text}`).tool).not.toBe('cancel_leave');
    }),
    SEEDED,
  );
});

test('giving values never turns an ask into a refusal', () => {
  const shelves = tool('list_shelves', 'List shelves in a depot', {
    owner: z.string().describe('The firm that runs the depot'),
    site: z.string(),
  });
  const { route } = createRouter([...TOOLS, shelves], { now: NOW });
  const bare = fc.constantFrom('List shelves', 'Cancel my leave', 'Book a hotel', 'Track an order');
  const lead = fc.constantFrom('in', 'for', 'from', 'of', 'with');
  const value = fc.stringMatching(/^(?:[zZ][a-z]{3,6}(?:\/z[a-z]{3})?|[A-Z]{2}-\d\d|\d{1,3})$/);
  const values = fc.array(fc.tuple(lead, value), { minLength: 1, maxLength: 3 });
  const holds = fc.property(bare, values, (text, given) => {
    expect(route(text).status).toBe('ask');
    expect(route([text, ...given.flat()].join(' ')).status).not.toBe('refused');
  });
  fc.assert(holds, SEEDED);
});
