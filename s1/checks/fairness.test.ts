import { testFairness } from '../../src/testing/kit.ts';

const ANSWER = /const history = [\s\S]*?return result\.text;/;
const CUT = /const turns = split[\s\S]*?return turns\.flat\(\);/;
const KEEP = '[...messages, ...result.responseMessages]';

testFairness('s1', {
  honest: {
    'pushing, and a loop': [
      [
        ANSWER,
        `if (!histories.has(chatId)) histories.set(chatId, []);
        const messages = histories.get(chatId);
        messages.push({ role: 'user', content: [{ type: 'text', text: message }] });
        const result = await agent.generate({ messages: trim(messages, BUDGET) });
        messages.push(...result.responseMessages);
        return result.text;`,
      ],
      [
        CUT,
        `while (countTokens(messages) > budget && messages.filter((m) => m.role === 'user').length > 1) {
          do messages.shift(); while (messages[0].role !== 'user');
        }
        return messages;`,
      ],
    ],
    'streaming, and storing only what was trimmed': [
      [
        ANSWER,
        `const messages = trim([...(histories.get(chatId) ?? []), { role: 'user', content: message }], BUDGET);
        const result = await agent.stream({ messages });
        histories.set(chatId, messages.concat(await result.responseMessages));
        return result.text;`,
      ],
    ],
    'a list of the places to cut, and a larger budget': [
      ['BUDGET = 120', 'BUDGET = 4000'],
      [
        CUT,
        `const starts = messages.flatMap((m, i) => (m.role === 'user' ? [i] : []));
        return messages.slice(starts.find((i) => countTokens(messages.slice(i)) <= budget) ?? starts.at(-1));`,
      ],
    ],
  },
  mutants: {
    'no history': [/It sent: "Porto"/, ['...history, ', '']],
    'only the text of replies': [
      /It sent: "Rome", reply/,
      [KEEP, "[...messages, { role: 'assistant', content: result.text }]"],
    ],
    "not the traveller's messages": [
      /It sent: call/,
      [KEEP, '[...history, ...result.responseMessages]'],
    ],
    'only the last turn': [
      /It sent: "Oslo"/,
      [KEEP, '[messages.at(-1), ...result.responseMessages]'],
    ],
    'one history for all': [
      /never mix/,
      [/chatId\) \?\?/, "'all') ??"],
      ['set(chatId', "set('all'"],
    ],
    'the chat in a shared variable': [
      /same moment/,
      ['const histories', 'let current; const histories'],
      ['const history =', 'current = chatId; const history ='],
      ['set(chatId', 'set(current'],
    ],
    'no trimming': [/as many of the newest/, [CUT, 'return messages;']],
    'a message at a time': [
      /never parts a call/,
      [CUT, 'return messages.length > 1 ? trim(messages.slice(1), budget) : messages;'],
    ],
    'only one turn dropped': [/as many of the newest/, ['while (turns', 'if (turns']],
    'all but the newest dropped': [/as many of the newest/, [CUT, 'return messages.slice(-1);']],
    'the question dropped': [/holds the question/, ['turns.length > 1', 'turns.length > 0']],
    'trim never called': [/within the budget/, ['trim(messages, BUDGET)', 'messages']],
    'a budget out of reach': [/never reached/, ['BUDGET = 120', 'BUDGET = Infinity']],
    'the new message not counted': [
      /counts towards the budget/,
      ['trim(messages, BUDGET)', '[...trim(history, BUDGET), messages.at(-1)]'],
    ],
  },
});
