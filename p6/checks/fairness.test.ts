import { testFairness } from '../../src/testing/kit.ts';

const describing = (words) => [/description:\s*'Returns the fee.*/, `description: '${words}',`];
const prompting = (code) => [/const prompt = .*/, `const prompt = ${code};`];

testFairness('p6', {
  honest: {
    'words about the desk, and the fare first': [
      describing('Asks the baggage desk how much it costs to bring luggage of a given weight.'),
      prompting("'Fare: ' + currentBooking().fare + '. ' + question"),
    ],
    'a short description, and the booking as JSON': [
      describing('Finds out the baggage fee for a suitcase.'),
      prompting("question + ' Booking: ' + JSON.stringify(currentBooking())"),
    ],
  },
  mutants: {
    'a blank description': [/blank/, describing('')],
    'no fare': [/that the fare is/, prompting('question')],
    'no question': [/It was told/, prompting("'My fare is ' + currentBooking().fare")],
    "one traveller's fare": [/each traveller/, prompting("question + ' My fare is Flex.'")],
    'every fare': [/that the fare is/, prompting("question + ' Basic, Standard or Flex'")],
    'the whole result': [/little else/, ['{ text } =', '{ steps: text } =']],
    'every step': [
      /little else/,
      ['{ text } =', '{ steps } ='],
      ['return text;', 'return JSON.stringify(steps.map((step) => step.content));'],
    ],
    'no signal': [/each is paid for/, ['prompt, abortSignal', 'prompt']],
  },
  misleading: {
    'a description of something else': [describing('Tells a joke about the moon.')],
    'a vague description': [describing('Passes the question on to another agent.')],
  },
});
