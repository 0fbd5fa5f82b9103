import { beforeEach, vi } from 'vitest';
import { testFairness } from '../../src/testing/kit.ts';

const stopWhen = (condition) => ['isStepCount(5)', condition];
const usage = (expression) => ['= result.usage', `= ${expression}`];
const summed = (side) => `${side}: result.steps.reduce((sum, step) => sum + step.usage.${side}, 0)`;

// The SDK warns when its own cap ends a loop.
beforeEach(() => void vi.spyOn(process, 'emitWarning').mockImplementation(() => {}));

testFairness('f2', {
  honest: {
    'the lowest cap, adding up the steps': [
      stopWhen('isStepCount(3)'),
      usage(`{ ${summed('inputTokens')}, ${summed('outputTokens')} }`),
    ],
    'the highest cap, and the older name of the total': [
      stopWhen('isStepCount(10)'),
      usage('result.totalUsage'),
    ],
    'a condition of its own, and a streamed call': [
      stopWhen('({ steps }) => steps.length >= 4'),
      ['agent.generate', 'agent.stream'],
      usage('await result.usage'),
      ['reply: result.text', 'reply: await result.text'],
    ],
  },
  mutants: {
    'a bare number as the cap': [/npm run types/, [/isStepCount\(\d+\)/, '5']],
    'TODO 1 undone': [/stopped after 1 model call/, stopWhen('isStepCount(1)')],
    'TODO 2 undone': [/receipt says/, usage('result.finalStep.usage')],
    'no room for a second try': [/stopped after 2 model calls/, stopWhen('isStepCount(2)')],
    'a cap that is too high': [/got 11 calls/, stopWhen('isStepCount(11)')],
    "the SDK's own cap": [/got 20 calls/, ['stopWhen: isStepCount(5),', '']],
    'no cap': [/got 40 calls/, stopWhen('() => false')],
    'a cap on errors alone': [
      /keeps getting results/,
      stopWhen('({ steps }) => steps.filter((step) => !step.toolResults[0]).length > 3'),
    ],
    'the first step only': [/receipt says/, usage('result.steps[0].usage')],
    'only the input is added up': [
      /receipt says/,
      usage('{ ...result.finalStep.usage, inputTokens: result.usage.inputTokens }'),
    ],
    'a reply of its own': [/reply is "Sunny."/, ['reply: result.text', "reply: 'Sunny.'"]],
    'a fixed question': [/It was sent "Hi"/, ['prompt: question', "prompt: 'Hi'"]],
  },
});
