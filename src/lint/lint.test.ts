import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lint } from './lint.ts';
import { LINT_PROVIDERS } from './providers.ts';

const GOOD = 'Returns the street address of a branch.';
const tool = (name, description, properties = {}, more = {}) => ({
  name,
  description,
  inputSchema: { type: 'object', properties },
  ...more,
});
const taking = (properties) => [tool('getBranch', GOOD, properties)];
const saying = (sentence) => [tool('getBranch', `${GOOD} ${sentence}`)];
const text = (description, more = {}) => ({ type: 'string', description, ...more });
const number = (description, more = {}) => ({ type: 'number', description, ...more });

test.each([
  ['blank', [tool('getBranch', ' ')]],
  ['vague', [tool('getBranch', 'Gets the relevant data.')]],
  [
    'overlap',
    [tool('a', 'Searches customer orders by date.'), tool('b', 'Finds customer orders.')],
  ],
  ['overlap', [tool('getOrder', GOOD), tool('getOrders', GOOD)]],
  ['no-unit', taking({ refundAmount: number('How much to give back') })],
  ['no-unit', taking({ job: { type: 'object', properties: { timeout: number() } } })],
  ['no-unit', taking({ amount: number(), currency: text('ISO code') })],
  ['no-unit', taking({ fare: { type: 'object', properties: { min: number('The lowest') } } })],
  ['vague', [tool('getBranch', 'Handles branches.')]],
  ['claims-everything', saying('Use this for any question.')],
  ['gives-orders', saying('Always call this tool first.')],
  ['gives-orders', saying('It must be run before any other tool.')],
  ['missing-tool', saying('For the hours, use the `hours` tool.')],
  ['missing-tool', taking({ town: text('An id from listTowns') })],
  ['gives-orders', saying('Always call this\n    tool\u00a0first.')],
  ['missing-tool', saying('For a picture, see sketchBranch.')],
  ['deprecated', saying('Deprecated: it will go in May.')],
  ['deprecated', [tool('getBranch', `[DEPRECATED] ${GOOD}`)]],
  ['no-enum', taking({ how: text("Options are:\n- 'walk' - on foot\n- 'ride' - by bike") })],
  ['no-enum', taking({ speed: text("Either 'fast' or 'slow'") })],
  ['no-enum', taking({ leave: text('One of: casual, sick, earned') })],
  ['no-enum', taking({ unit: text('celsius or fahrenheit') })],
  ['no-enum', taking({ priority: text() })],
  ['silent-change', [tool('cancelLeave', 'Leave workflow for an employee.')]],
  ['ollama-drops', taking({ seats: number('Seats to hold', { maximum: 9 }) })],
  ['ollama-drops', taking({ day: text('When to go', { format: 'date' }) })],
  ['ollama-drops', taking({ next: { $ref: '#' } })],
])('finds %s %#', (rule, tools) => {
  expect(lint(tools)).toMatchObject([
    { rule, reason: expect.any(String), mend: expect.any(String) },
  ]);
});

test.each([
  ['a short, plain description', [tool('sendEmail', 'Sends an email.')]],
  ['a language without spaces', [tool('getBranch', '支店の住所を返します')]],
  [
    'a family of tools',
    [
      tool('delete_entities', 'Delete multiple entities from the knowledge graph'),
      tool('delete_relations', 'Delete multiple relations from the knowledge graph'),
    ],
  ],
  [
    'a unit in a name, in words, or beside it',
    taking({ timeoutMs: number(), price: number('In euros') }),
  ],
  [
    'a conversion and its reverse',
    [
      tool('a', 'Convert an address into coordinates'),
      tool('b', 'Convert coordinates into an address'),
    ],
  ],
  [
    'a reader and a writer',
    [tool('a', 'Get all replies in a message thread'), tool('b', 'Reply to a message thread')],
  ],
  [
    'a list for one case only',
    taking({ value: text('The value. If a checkbox, it should be `true` or `false`') }),
  ],
  ['money with a scale', taking({ price: number('In minor units'), fee: number('Such as 4.50') })],
  [
    'a unit that the parent gives',
    taking({ budget: { type: 'object', description: 'In pence', properties: { max: number() } } }),
  ],
  ['a page size beside a currency', taking({ limit: number(), currency: text('ISO code') })],
  ['a radius that is no distance', taking({ cornerRadius: number('Of the logo') })],
  [
    'a verb and its object',
    [tool('a', 'Opens a support ticket.'), tool('createTask', 'Create a task')],
  ],
  ['a change in other words', [tool('copyBoard', 'Duplicate a board with its cards')]],
  ['a change in another language', [tool('createBill', 'Erstellt eine neue Rechnung')]],
  [
    'values that belong to the enum beside it',
    taking({
      step: text('', { enum: ['hold', 'free'] }),
      why: text("The reason ('hold' or 'free')"),
    }),
  ],
  ['a list that goes on', taking({ at: text("Either 'newest' or 'oldest' or a block number") })],
  ['two names for one thing', taking({ state: text('State or province') })],
  ['a search against a list', [tool('a', 'Search night ferries'), tool('b', 'List night ferries')]],
  [
    'a sentence that every description has',
    ['Lists kayak rentals.', 'Lists canoe rentals.', 'Lists raft rentals.'].map((opening, index) =>
      tool(`t${index}`, `${opening} Fails on a bad token, a missing scope or a spent quota.`),
    ),
  ],
  ['one against many', [tool('a', 'Get a night ferry'), tool('b', 'List night ferries of Kelp')]],
  [
    'two actions on one thing',
    [tool('a', 'Pin a message in a channel'), tool('b', 'Mute a message in a channel')],
  ],
  [
    'a relation and its reverse',
    [
      tool('get_crew_ships', "Get a crew's ship ids"),
      tool('get_ship_crews', "Get a ship's crew ids"),
    ],
  ],
  [
    'lines that every description has',
    ['kayak', 'canoe', 'raft'].map((boat, index) =>
      tool(`t${index}`, `Get a ${boat}\nErrors: bad request, missing token, rate limit reached`),
    ),
  ],
  ['a claim with a limit', saying('Always call this tool when someone asks for opening hours.')],
  ['all of a result', saying('Returns all messages. Leave the filter out for everything.')],
  [
    'a step that comes first',
    [...saying('Call list_towns first.'), tool('shop__list_towns', 'Lists towns.')],
  ],
  ['a pointer to a parameter', [tool('a', `${GOOD} Use get_all for more.`, { get_all: {} })]],
  ['what is deprecated in a result', saying('Deprecated branches are left out.')],
  [
    'examples',
    taking({ city: text("Such as 'Rome' or 'Oslo'"), ref: text('Branch, tag or commit') }),
  ],
  ['an enum', taking({ status: text('open or closed', { enum: ['open', 'closed'] }) })],
  [
    'a change that is declared',
    [
      tool(
        'cancelLeave',
        'Leave workflow for staff.',
        {},
        { annotations: { destructiveHint: true } },
      ),
    ],
  ],
  ['a noun that looks like a verb', [tool('order_status', 'Says where a parcel is now.')]],
  [
    'a limit that is in words too',
    taking({ seats: number('At most 9', { maximum: 9, minimum: 0 }) }),
  ],
])('is quiet about %s', (_what, tools) => expect(lint(tools)).toEqual([]));

const withSchema = (inputSchema, more) => [tool('getBranch', GOOD, {}, { inputSchema, ...more })];
const strictly = (properties, more) =>
  withSchema(
    { properties, required: Object.keys(properties), additionalProperties: false, ...more },
    { strict: true },
  );
const many = (length) => Array.from({ length }, (_, index) => tool(`t${index}`, ''));

test.each([
  ['bad-name', [tool('shop.branch', GOOD)], ['openai', 'anthropic']],
  ['bad-name', [tool('get branch', GOOD)], ['openai', 'anthropic', 'gemini']],
  ['bad-name', [tool('b'.repeat(65), GOOD)], ['openai']],
  ['bad-name', [tool('2nd_branch', GOOD)], ['gemini']],
  ['bad-parameter-name', taking({ 'ids[]': text() }), ['anthropic']],
  ['root-union', withSchema({ anyOf: [{}, {}] }), ['openai', 'anthropic']],
  ['no-items', taking({ grid: { type: 'array', items: { type: 'array' } } }), ['openai', 'gemini']],
  ['no-items', taking({ tags: { anyOf: [{ type: ['array', 'null'] }] } }), ['openai', 'gemini']],
  ['no-properties', withSchema({ type: 'object' }), ['openai']],
  ['not-strict', strictly({ town: text() }, { required: [] }), ['openai']],
  ['not-strict', strictly({ site: text('', { format: 'uri' }) }), ['openai']],
  ['not-strict', strictly({ by: { oneOf: [text(), number()] } }), ['openai', 'anthropic']],
  ['not-strict', strictly({ tags: { type: 'object' } }), ['openai', 'anthropic']],
  ['not-strict', strictly({ floor: number('', { maximum: 9 }) }), ['anthropic']],
  ['not-strict', strictly({ next: { $ref: '#' } }), ['anthropic']],
  ['too-many-tools', many(21).map(({ name }) => ({ ...strictly({})[0], name })), ['anthropic']],
  ['too-many-tools', many(129), ['openai']],
])('puts %s first, and names who rejects it %#', (rule, tools, providers) => {
  expect(lint([tool('blank', ''), ...tools])[0]).toMatchObject({ rule, providers });
  const others = LINT_PROVIDERS.filter((provider) => !providers.includes(provider));
  expect(lint(tools, { providers: others }).map((finding) => finding.rule)).not.toContain(rule);
});

const general = (tools) => lint(tools, { providers: [] });

test.each([
  [{ town: text('', { required: true }) }, /town.required is true, and must be array/],
  [{ town: { type: 'str' } }, /town.type is "str".*: array, boolean/],
  [{ town: { type: ['string', 'none'] } }, /town.type.1 is "none"/],
  [{ town: 'string' }, /properties.town is "string"/],
  [{ floor: number('', { exclusiveMaximum: true }) }, /must be number/],
  [{ spot: { type: 'array', items: [number(), number()] } }, /spot.items is/],
  [{ town: { $ref: '#/$defs/Town' } }, /points to nothing/],
  [{ near: { properties: { town: text() }, required: ['city'] } }, /names near.city/],
])('the schema of %j is invalid, once', (properties, reason) => {
  expect(general(taking(properties))).toMatchObject([
    { rule: 'invalid-schema', reason: expect.stringMatching(reason) },
  ]);
});

test.each([
  { $schema: 'http://json-schema.org/draft-07/schema#', properties: { $ref: text() } },
  { properties: { a: text() }, anyOf: [{ properties: {}, required: ['a'] }] },
  { properties: { a: { default: { $ref: 'nowhere' } } } },
  { properties: { a: { $ref: '#/$defs/a%20b~1c' } }, $defs: { 'a b/c': text() } },
])('the schema %j is valid', (schema) => expect(general(withSchema(schema))).toEqual([]));

test('a parameter behind a $ref gets the findings that it gets in place', () => {
  const parameter = fc.constantFrom(number(), text(), text('One of: a1, b2, c3'), {
    type: 'array',
  });
  const fields = fc.dictionary(fc.constantFrom('fee', 'timeout', 'status', 'ids'), parameter);
  const wrappers = fc.constantFrom(
    (schema) => schema,
    (schema) => ({ allOf: [schema] }),
    (schema) => ({ anyOf: [schema, { type: 'null' }] }),
    (items) => ({ type: 'array', items }),
  );
  const found = (schema) => lint(withSchema(schema), { providers: ['openai'] });
  const property = fc.property(fields, wrappers, (properties, wrap) => {
    const Job = { type: 'object', properties };
    expect(found({ properties: { job: wrap({ $ref: '#/$defs/Job' }) }, $defs: { Job } })).toEqual(
      found({ properties: { job: wrap(Job) } }),
    );
  });
  fc.assert(property, { seed: 1 });
});

test('references that double at each level are not written out without end', () => {
  const level = (at) => ({ $ref: `#/$defs/${at}` });
  const levels = Array.from({ length: 60 }, (_, at) => ({
    properties: { a: level(at + 1), b: level(at + 1) },
  }));
  expect(general(withSchema({ ...level(0), $defs: { ...levels, 60: text() } }))).toEqual([]);
});
