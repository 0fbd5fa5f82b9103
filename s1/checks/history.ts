// What answer() sends, as a scripted model sees it.

import fc from 'fast-check';
import {
  type CodeCheck,
  ensure,
  forAll,
  type Message,
  messagesOf,
  type Script,
  type Submission,
  turnsOf,
} from '../../src/course/kit.ts';
import { type ChatModule, messagesSent, questionsSent } from './inspect.ts';

/** Takes each message for a city, looks its weather up, and replies. */
const looksUp: Script = ({ messages }) => {
  const last = messages.at(-1);
  return last?.role === 'user' ? { tool: 'getWeather', input: { city: last.text } } : 'Noted.';
};

const NAMES: Record<Message['role'], string> = {
  system: 'instructions',
  user: 'message',
  'tool-call': 'call',
  'tool-result': 'result',
  assistant: 'reply',
};
const outline = (messages: Message[]): string =>
  messages.map(({ role, text }) => (role === 'user' ? `"${text}"` : NAMES[role])).join(', ');

const keepsEverything: CodeCheck<ChatModule> = {
  name: 'A turn is sent the earlier ones, with their calls and results',
  todo: 1,
  async run({ play }) {
    const trace = await play('Rome', looksUp, { followUps: ['Oslo', 'Porto'] });
    const last = turnsOf(trace).at(-1);
    const sent = outline(messagesSent(last));
    const wanted = '"Rome", call, result, reply, "Oslo", call, result, reply, "Porto"';
    // What comes before it belongs to another chat, which is the next TODO.
    const isOnce = sent.indexOf('"Rome"') === sent.lastIndexOf('"Rome"');
    ensure(sent.endsWith(wanted) && isOnce, {
      expected: `turn 3 to send: ${wanted}`,
      happened: `It sent: ${sent || 'nothing'}`,
      advice:
        "Keep the traveller's message and all of result.responseMessages, once each and in order. The budget must have room for them too.",
    });
    ensure(last?.reply === 'Noted.', {
      expected: "answer() to return the model's reply",
      happened: `It returned: ${last?.reply || 'nothing'}`,
      advice: 'The traveller reads what answer() returns.',
    });
  },
};

function twoChats(
  name: string,
  talk: (ana: (city: string) => Promise<string>, ben: typeof ana) => Promise<unknown>,
): CodeCheck<ChatModule> {
  return {
    name,
    todo: 2,
    async run({ play, module }) {
      const newChat =
        (id = crypto.randomUUID()) =>
        (city: string) =>
          module.answer(city, id);
      const code = (): Promise<unknown> => talk(newChat(), newChat());
      const trace = await play('Two chats', looksUp, { code });
      const requests = trace.steps.map(({ request }) =>
        messagesOf(request).filter(({ role }) => role !== 'system'),
      );
      for (const [first, second] of [
        ['Berlin', 'Dublin'],
        ['London', 'Madrid'],
      ]) {
        const sent = outline(requests.find((each) => each.at(-1)?.text === second) ?? []);
        const wanted = `"${first}", call, result, reply, "${second}"`;
        ensure(sent === wanted, {
          expected: `the traveller who said "${first}" and then "${second}" to get: ${wanted}`,
          happened: `With another traveller chatting too, the model was sent: ${sent}`,
          advice:
            "Find the history by chatId, and share no other variable between calls: another traveller's message can arrive while you await the model.",
        });
      }
    },
  };
}

async function talkAtLength({ play, module: { BUDGET } }: Submission<ChatModule>): Promise<void> {
  ensure(BUDGET <= 10_000, {
    expected: 'an exported BUDGET of at most 10,000 tokens',
    happened: `It is ${BUDGET}.`,
    advice: 'A budget that is never reached trims nothing.',
  });
  // Each reply fills two fifths of the budget, so two earlier turns fit and three do not.
  const long = 'word'.repeat(BUDGET * 0.4);
  const trace = await play('1', [long], { followUps: ['2', '3', '4', '5', long] });
  const turns = turnsOf(trace);
  const sent = questionsSent(turns.at(-2)).join(', ');
  ensure(sent === '3, 4, 5', {
    expected: 'turn 5 to send turns 3, 4, 5, which are all that fit the budget',
    happened: `It sent turns ${sent}.`,
    advice: 'What goes to the agent must first pass through trim(), with BUDGET.',
  });
  const earlier = questionsSent(turns.at(-1)).slice(0, -1).join(', ');
  ensure(earlier === '5', {
    expected: 'a long message in turn 6 to leave room for turn 5 alone',
    happened: `It was sent with turns ${earlier || '(none)'}.`,
    advice: 'The new message counts towards the budget too. Add it to the history, and then trim.',
  });
}

/** Short messages, so that all of them fit the budget however many there are. */
const anyChats: CodeCheck<ChatModule> = {
  name: 'Any number of travellers, writing in any order, each get their own history',
  todo: 2,
  run: ({ play, module }) =>
    forAll(fc.array(fc.nat(3), { maxLength: 20, size: 'max' }), async (writers) => {
      const ids = Array.from({ length: 4 }, () => crypto.randomUUID());
      const code = async (): Promise<void> => {
        for (const [at, writer] of writers.entries()) await module.answer(`${at}`, ids[writer]);
      };
      const { steps } = await play('Several chats', ['Yes.'], { code });
      for (const [at, { request }] of steps.entries()) {
        const sent = messagesOf(request).flatMap(({ role, text }) => (role === 'user' ? text : []));
        const own = writers
          .slice(0, at + 1)
          .flatMap((writer, index) => (writer === writers[at] ? index : []));
        ensure(sent.join() === own.join(), {
          expected: `traveller ${writers[at]}'s messages: ${own.join(', ')}`,
          happened: `With the messages numbered from 0, the model was sent: ${sent.join(', ')}`,
          advice:
            'Keep every message of each chat, under its chatId, for as long as they fit the budget.',
        });
      }
    }),
};

export const HISTORY_CHECKS: CodeCheck<ChatModule>[] = [
  keepsEverything,
  twoChats("Two travellers' histories never mix", async (ana, ben) => {
    await ana('Berlin');
    await ben('London');
    await ana('Dublin');
    await ben('Madrid');
  }),
  twoChats('They stay apart when both write at the same moment', async (ana, ben) => {
    await Promise.all([ana('Berlin'), ben('London')]);
    await Promise.all([ana('Dublin'), ben('Madrid')]);
  }),
  anyChats,
];

export const LONG_CHAT: CodeCheck<ChatModule> = {
  name: 'A long conversation stays within the budget',
  todo: 3,
  run: talkAtLength,
};
