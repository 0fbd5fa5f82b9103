import { testFairness } from '../../src/testing/kit.ts';

const transport = (schema) => [/z\.enum\(.*\)/, schema];
const returns = (value) => ['return result.output', `return ${value}`];
const NO_OUTPUT = [/output: Output.*/, ''];

testFairness('f3', {
  honest: {
    'literals in another order, and a stricter number': [
      transport("z.literal(['car', 'train', 'plane'])"),
      ['z.number()', 'z.int().min(1)'],
    ],
    'a strict object with nights that may be unknown': [
      ['z.object', 'z.strictObject'],
      ['z.number()', 'z.number().nullable()'],
    ],
    'a union, and a streamed call': [
      transport("z.union([z.literal('plane'), z.literal('train'), z.literal('car')])"),
      ['agent.generate', 'agent.stream'],
    ],
    'the text put through the schema a second time': [
      returns('Trip.parse(JSON.parse(result.text))'),
    ],
  },
  mutants: {
    'TODO 1 undone': [/"ferry" is refused/, transport('z.string()')],
    'TODO 2 undone': [
      /has not been given it/,
      NO_OUTPUT,
      returns('Trip.parse(JSON.parse(result.text))'),
    ],
    'TODO 3 undone': [/does not return it/, returns("{ city: '', nights: NaN, transport: '' }")],
    'JSON.parse and a cast': [/JSON.parse gives/, returns('JSON.parse(result.text) as Trip')],
    'a value left out': [/Trip must accept/, transport("z.enum(['plane', 'train'])")],
    'a value too many': [
      /also allows "bus"/,
      transport("z.enum(['plane', 'train', 'car', 'bus'])"),
    ],
    'a ferry becomes a plane': [
      /"ferry" is refused/,
      transport("z.enum(['plane', 'train', 'car']).catch('plane')"),
    ],
    'an optional transport': [
      /keep it required/,
      transport("z.enum(['plane', 'train', 'car']).optional()"),
    ],
    'a default transport': [
      /keep it required/,
      transport("z.enum(['plane', 'train', 'car']).default('car')"),
    ],
    'a literal too many': [
      /also allows "bus"/,
      transport("z.union(['plane', 'train', 'car', 'bus'].map((each) => z.literal(each)))"),
    ],
    'anything as nights': [/keep it a number/, ['z.number()', 'z.any()']],
    'JSON with no schema': [/has not been given it/, [/Output\.object\(.*\)/, 'Output.json()']],
    'the text of the JSON': [/does not return it/, returns('result.text')],
    'a fixed trip': [
      /does not return it/,
      returns("{ city: 'Paris', nights: 4, transport: 'plane' }"),
    ],
    'a fixed message': [/It was sent "Plan/, ['prompt: message', "prompt: 'Plan a trip.'"]],
  },
});
