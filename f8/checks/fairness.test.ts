import { testFairness } from '../../src/testing/kit.ts';

const RESULTS = /messages.push\(\{\s*role: 'tool',[\s\S]*?\}\);/;
const answering = (calls) => [
  RESULTS,
  `messages.push({ role: 'tool', content: await Promise.all(${calls}.map(resultOf)) });`,
];
const STOP = 'result.toolCalls.length === 0';
const ERROR = 'String(error)';

testFairness('f8', {
  honest: {
    'a message for each result, and the highest cap': [
      [
        RESULTS,
        "for (const call of result.staticToolCalls) messages.push({ role: 'tool', content: [await resultOf(call)] });",
      ],
      ['step <= 6', 'step <= 10'],
    ],
    "the reason that the reply ended, and the error's message alone": [
      [STOP, "result.finishReason !== 'tool-calls'"],
      [ERROR, '(error as Error).message'],
      ['step <= 6', 'step <= 4'],
    ],
  },
  mutants: {
    'an error looks like a result': [/marked as errors/, ["'error-text'", "'text'"]],
    'one call': [/still waiting/, ['step <= 6', 'step <= 1']],
    'no cap': [/at most 10/, ['step <= 6', 'true']],
    'silence at the cap': [/a few words/, ['Sorry, I could not finish that.', '']],
    'any words end the loop': [/still waiting/, [STOP, 'result.text']],
    'no result': [/a result for every call/, [RESULTS, '']],
    'only the first call': [
      /a result for every call/,
      answering('result.staticToolCalls.slice(0, 1)'),
    ],
    "the model's reply is left out": [
      /ToolLoopAgent sends/,
      ['messages.push(...result.responseMessages);', ''],
    ],
    'earlier rounds are forgotten': [
      /ToolLoopAgent sends/,
      ['messages.push(...result', 'messages.length = 1; messages.push(...result'],
    ],
    'an invented call is run too': [/Run only staticToolCalls/, answering('result.toolCalls')],
    'an invented call ends the loop': [
      /as long as toolCalls/,
      [STOP, 'result.staticToolCalls.length === 0'],
    ],
    'an error ends the loop': [
      /ended your loop/,
      ['} catch (error) {', '} catch (error) { throw error;'],
    ],
    'an error says nothing': [/give its message/, [ERROR, "'Failed.'"]],
  },
});
