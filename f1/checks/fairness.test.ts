import { testFairness } from '../../src/testing/kit.ts';

const instructions = (text) => [/instructions: '.*'/, `instructions: '${text}'`];
const returns = (value) => ['return result.textStream', `return ${value}`];
const GENERATE = ['agent.stream', 'agent.generate'];

testFairness('f1', {
  honest: {
    'other words': [instructions('Your name is Tripmate. Use one sentence.')],
    'two sentences': [
      instructions('You are TripMate. Be friendly, and never use more than two short sentences.'),
    ],
    'a generator of its own': [returns('(async function* () { yield* result.textStream; })()')],
    'messages in place of a prompt, and a smoothed stream': [
      ['{ ToolLoopAgent }', '{ smoothStream, ToolLoopAgent }'],
      [
        '{ prompt: question }',
        "{ messages: [{ role: 'user', content: question }], experimental_transform: smoothStream() }",
      ],
    ],
  },
  misleading: {
    'no length': [instructions('You are TripMate, a travel assistant.')],
    'one reply to everything': [
      instructions('Whatever you are asked, reply with just this: I am TripMate.'),
    ],
  },
  mutants: {
    'TODO 1 undone': [/was sent none/, instructions('')],
    'TODO 2 undone': [/No text arrived/, GENERATE, returns('result.text')],
    'no name': [/was sent: You/, instructions('You are a travel assistant.')],
    'the bare name': [/in a sentence/, instructions('TripMate')],
    'a fixed question': [/It was sent "Who/, ['prompt: question', "prompt: 'Who are you?'"]],
    'streams, then waits for all of it': [/No text arrived/, returns('result.text')],
    'returns the whole result': [/something else/, returns('result')],
    'returns the events': [/stream of events/, returns('result.stream')],
    'forgets to await': [/no reply was read/, ['await agent.stream', 'agent.stream']],
    'streams a reply that has already ended': [
      /No text arrived/,
      GENERATE,
      returns('(async function* () { yield result.text; })()'),
    ],
    'adds the name in code': [
      /model's own words/,
      returns("(async function* () { yield 'TripMate: '; yield* result.textStream; })()"),
    ],
  },
});
