import { expect, test } from 'vitest';
import { lint } from './lint.ts';

const GOOD = 'Returns the street address of a branch.';
const tool = (name, description, properties = {}, more = {}) => ({
  name,
  description,
  inputSchema: { type: 'object', properties },
  ...more,
});
const taking = (properties) => [tool('getBranch', GOOD, properties)];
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
  ['a currency of its own', taking({ amount: number(), currency: text('ISO code') })],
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
