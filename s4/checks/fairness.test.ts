import { testFairness } from '../../src/testing/kit.ts';

const describing = (text) => [/'Returns luggage[\s\S]*?hours.'/, JSON.stringify(text)];
const LAST_TOOLS = /const results = .*/;

testFairness('s4', {
  honest: {
    'a terse description': [describing('Finds luggage lockers in a city.')],
    'a description in other words': [
      describing('Shows where a traveller can store a suitcase for the day, and what that costs.'),
    ],
    'a longer list, and the tool read from its call': [
      ['slice(0, 4)', 'slice(0, 6)'],
      [
        /const results = .*\n.*/,
        `return messages.flatMap(({ content }) => (Array.isArray(content) ? content : []))
          .filter(({ type }) => type === 'tool-call').slice(-1).map(({ toolName }) => toolName);`,
      ],
    ],
    'the last tool only when the search finds nothing': [
      [
        /return \[\.\.\.ranked.*/,
        'return ranked.length ? ranked.slice(0, 4) : latestTools(messages);',
      ],
    ],
  },
  mutants: {
    'the last message of any role': [/whose role is user/, ["role === 'user'", 'true']],
    'no shortlist': [/was sent 36 tools/, [/prepareStep: .*/, '']],
    'a fixed list': [
      /findLaundries on the shortlist/,
      ['await shortlist(messages)', "['findPharmacies', 'getPlugType', 'getLkrSites']"],
    ],
    'a shortlist for the first step alone': [
      /Call 2 was sent 36/,
      [
        /prepareStep: .*/,
        'prepareStep: async ({ messages, stepNumber }) => (stepNumber ? {} : { activeTools: await shortlist(messages) }),',
      ],
    ],
    'the first message searched': [/new subject/, ['findLast(({ role })', 'find(({ role })']],
    'a message in parts not read': [/in parts/, [/return content.map.*/, "return '';"]],
    'only the first part': [/in parts/, [/return content.map.*/, 'return content[0].text;']],
    'only the last part': [/in parts/, [/return content.map.*/, 'return content.at(-1).text;']],
    'every tool after an empty search': [
      /finds nothing/,
      [
        'return [...ranked',
        'if (ranked.length + latestTools(messages).length === 0) return Object.keys(tools); return [...ranked',
      ],
    ],
    'no earlier tool': [/Add the tool that was called last/, [', ...latestTools(messages)', '']],
    'every earlier tool': [
      /at most 8/,
      [
        LAST_TOOLS,
        "const results = messages.flatMap((m) => (m.role === 'tool' ? m.content : []));",
      ],
    ],
    "the starter's description": [/It was not/, describing('Returns sites from the LKR feed.')],
    'a list of keywords': [/keyword list/, describing('luggage suitcase bag locker store leave')],
    'the query pasted': [/pasted/, describing('Where can I leave my suitcase in Paris?')],
    'every match': [/at most 8/, ['ranked.slice(0, 4)', 'ranked']],
    'only the best match': [/findRestaurants on the shortlist/, ['slice(0, 4)', 'slice(0, 1)']],
  },
});
