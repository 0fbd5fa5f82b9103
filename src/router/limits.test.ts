import { expect, test } from 'vitest';
import { createRouter, RouterError } from './index.ts';
import { LIMITS } from './limits.ts';

const withSchema = (inputSchema: unknown) => [{ name: 'zap', inputSchema }];
const nested = (depth: number): object =>
  depth > 1 ? { properties: { inner: nested(depth - 1) } } : { type: 'number' };
const fanOut = (to: string) => ({
  properties: Object.fromEntries([...'abcdefghij'].map((key) => [key, { $ref: `#/$defs/${to}` }])),
});

test.each([
  ['two tools are called "a"', [{ name: 'a' }, { name: 'a' }]],
  ['has no name', [{}]],
  ['must be an array', undefined],
  ['must be a string', [{ name: 'a', description: 3 }]],
  ['the limit is 10000', Array.from({ length: LIMITS.tools + 1 }, (_, at) => ({ name: `t${at}` }))],
  ['cyclic $ref', withSchema({ properties: { child: { $ref: '#' } } })],
  [
    'cyclic $ref',
    withSchema({ $ref: '#/$defs/a', $defs: { a: { items: { $ref: '#/$defs/a' } } } }),
  ],
  ['$ref to nothing', withSchema({ $ref: 'https://example.com/schema' })],
  ['levels deep', withSchema(nested(LIMITS.schemaDepth + 1))],
  [
    'subschemas',
    withSchema({
      ...fanOut('a'),
      $defs: { a: fanOut('b'), b: fanOut('c'), c: fanOut('d'), d: {} },
    }),
  ],
])('bad tools throw: %s', (message, tools) => {
  expect(() => createRouter(tools)).toThrow(RouterError);
  expect(() => createRouter(tools)).toThrow(message);
});

test('a schema at the depth limit is read', () => {
  expect(createRouter(withSchema(nested(LIMITS.schemaDepth))).route('zap').status).toBe('decided');
});

test('a $ref that is used twice is no cycle', () => {
  const place = { $ref: '#/$defs/place' };
  const tools = withSchema({
    properties: { from: place, to: place },
    required: ['from', 'to'],
    $defs: { place: { type: 'string' } },
  });
  expect(createRouter(tools).route('Zap to Rome from Paris').args).toEqual({
    from: 'Paris',
    to: 'Rome',
  });
});

test('a request is read up to the limit, and refused past it', () => {
  const { route } = createRouter([{ name: 'zap' }]);
  expect(route('zap'.padEnd(LIMITS.requestLength)).status).toBe('decided');
  expect(route('zap'.padEnd(LIMITS.requestLength + 1))).toMatchObject({
    status: 'refused',
    reason: expect.stringContaining('20000'),
  });
});

test('a parameter called __proto__ is an ordinary key', () => {
  const schema = JSON.parse(
    '{"properties":{"__proto__":{"type":"number"}},"required":["__proto__"]}',
  );
  expect(JSON.stringify(createRouter(withSchema(schema)).route('zap 3').args)).toBe(
    '{"__proto__":3}',
  );
});

test.each(['^(a+)+$', '^(([a-z]+)\\s?)+$'])('%s could run for ever, and is not run', (pattern) => {
  const tools = withSchema({
    properties: { id: { type: 'string', pattern } },
    required: ['id'],
  });
  expect(createRouter(tools).route(`zap "${'a'.repeat(60)}!"`).status).toBe('decided');
});
