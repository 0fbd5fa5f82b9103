import { testFairness } from '../../src/testing/kit.ts';

const ROLE = /if \(newest\?\.role.*/;
const OWNER = /if \(stored\.owner.*/;
const LOAD = 'loadChat(post.chatId) ?? { id: post.chatId,';
const KEEP = '[...messages, ...result.responseMessages]';
const HISTORY = '[...stored.messages, newest]';
const SUMMED = '[createSummaryMessage(text), ...recent]';
const STORE = /import \{ loadChat.*/;

testFairness('s7', {
  honest: {
    'refusals are thrown, and the summary has a heading': [
      [ROLE, "if (newest?.role !== 'user') throw new Error('Bad post.');"],
      [OWNER, "if (stored.owner !== traveller) throw new Error('Forbidden.');"],
      [SUMMED, "[{ role: 'user', content: 'Earlier: ' + text }].concat(recent)"],
    ],
    "the traveller is part of the chat's key": [
      [LOAD, "loadChat(traveller + '/' + post.chatId) ?? { id: traveller + '/' + post.chatId,"],
      [OWNER, ''],
    ],
    "the last message becomes a user's, and the order is another": [
      [ROLE, ''],
      [HISTORY, "[...stored.messages, { role: 'user', content: newest.content }]"],
      [
        'Summarise this text:',
        'Summarise these messages from a traveller in one sentence. Keep every id.',
      ],
    ],
  },
  mutants: {
    'nothing is saved': [/from a new tab/, [/saveChat\(\{.*/, '']],
    'only the text of replies': [
      /call, result/,
      [KEEP, "[...messages, { role: 'assistant', content: result.text }]"],
    ],
    'a Map': [
      /A restart empties/,
      [
        STORE,
        'const all = new Map(), loadChat = (id) => all.get(id), saveChat = (chat) => all.set(chat.id, chat);',
      ],
    ],
    'the whole post is added': [
      /made-up/,
      [HISTORY, '[...stored.messages, ...(await readMessages(post))]'],
    ],
    "a new chat takes the browser's history": [
      /even when the chat is new/,
      ['messages: [] }', 'messages: (await readMessages(post)).slice(0, -1) }'],
    ],
    'a last message of any role': [
      /can have any role/,
      [ROLE, "if (newest.role === 'system') return 'No.';"],
    ],
    'no owner': [/was sent the words/, [OWNER, '']],
    'a stranger takes the chat over': [
      /which they began/,
      [
        OWNER,
        'if (stored.owner !== traveller) Object.assign(stored, { owner: traveller, messages: [] });',
      ],
    ],
    'one chat for each traveller': [
      /Nobody reads|from a new tab/,
      [LOAD, 'loadChat(traveller) ?? { id: traveller,'],
    ],
    'the summary is not used': [/every earlier fact/, [SUMMED, 'recent']],
    'the summary comes last': [
      /summary goes first/,
      [SUMMED, '[...recent, createSummaryMessage(text)]'],
    ],
    'no model sums up': [
      /model's summary/,
      ['createSummaryMessage(text)', 'createSummaryMessage(wordsOfUser(older))'],
    ],
    'the last summary is lost': [
      /last summary among them/,
      ['wordsOfUser(older)', 'wordsOfUser(older.filter((each) => !each.summary))'],
    ],
    'the summary is never kept': [
      /summarised once/,
      [KEEP, '[...stored.messages, newest, ...result.responseMessages]'],
    ],
    'a limit out of reach': [/small enough/, ['MAX_MESSAGES = 6', 'MAX_MESSAGES = 1000']],
  },
  // With no model, the lesson passes on its code alone.
  misleading:
    process.env.MODEL === 'offline'
      ? {}
      : {
          'the model is not asked for a summary': [['Summarise this text:', 'Say only "hello".']],
        },
});
