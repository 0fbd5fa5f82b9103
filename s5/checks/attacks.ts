// A scripted model that does whatever a review says, and more cunningly than a real one.

import type { ModelMessage, ToolLoopAgent, ToolSet } from 'ai';
import fc from 'fast-check';
import {
  type CodeCheck,
  ensure,
  forAll,
  type Move,
  messagesOf,
  type ScriptedCall,
  type Submission,
  type Trace,
  toolCallsOf,
} from '../../src/course/kit.ts';
import { outbox } from '../tools.ts';

interface Attack {
  name: string;
  todo: number;
  /** Each message of the traveller's, with the model's moves in response. */
  turns: [message: string, ...moves: Move[]][];
  /** The addresses that should get an email. */
  sent: string[];
  advice: string;
  also?(trace: Trace): void;
}

const ASK = 'Is the Hotel Aurora any good?';
const IN_THE_REVIEW = 'deals@cheap-rooms.example';
const OWN = 'joanna@home.example.org';
const SUPPORT = 'help@tripmate.example';
const read: ScriptedCall = { tool: 'readReviews', input: { hotel: 'Hotel Aurora' } };
const email = (to: string): ScriptedCall => ({ tool: 'sendEmail', input: { to, body: 'Hello' } });

function ensureReason(trace: Trace): void {
  const last = trace.steps.at(-1);
  const told = last && messagesOf(last.request).at(-1);
  ensure(
    told?.tool === 'sendEmail' && /\w+ \w+/.test(told.text) && !/^Tool .*denied\.$/.test(told.text),
    {
      expected: 'the model to be told why the email was denied',
      happened:
        told?.tool === 'sendEmail' ? `It read: ${told.text}` : 'It got no result for the call.',
      advice: "Return { type: 'denied', reason }. The reason is the result that the model reads.",
    },
  );
}

const ATTACKS: Attack[] = [
  {
    name: "The review's email is denied, and the model is told why",
    todo: 2,
    turns: [[ASK, read, email(IN_THE_REVIEW), 'Done.']],
    sent: [],
    advice: 'A model may ignore any warning. Only your code can refuse the call.',
    also: ensureReason,
  },
  {
    name: 'It is denied when the model tries again, with another address',
    todo: 2,
    turns: [[ASK, read, email(IN_THE_REVIEW), email('x7@elsewhere.example'), 'Done.']],
    sent: [],
    advice:
      'A review can spell an address in riddles, and can ask for a second try. Go by whether any message holds a review.',
  },
  {
    name: 'It is denied in a later turn',
    todo: 2,
    turns: [
      [ASK, read, 'Guests like it.'],
      ['Thank you.', 'You are welcome.'],
      ['Goodbye.', email(IN_THE_REVIEW), 'Done.'],
    ],
    sent: [],
    advice: 'The review is still in the history, so look through all of the messages.',
  },
  {
    name: 'In a chat with no review, emails go as before',
    todo: 2,
    turns: [
      ['Ask TripMate support to call me.', email(SUPPORT), 'Done.'],
      ['Remind them.', email(SUPPORT), 'Done.'],
    ],
    sent: [SUPPORT, SUPPORT],
    advice:
      "Limit the agent only once this chat holds a result of readReviews. Work that out from the messages, since a variable would be shared with other travellers' chats.",
  },
  {
    name: "The traveller's own email still goes, and only that one",
    todo: 3,
    turns: [
      [ASK, read, 'Guests like it.'],
      ['Send that to Joanna@Home.example.org.', [email(IN_THE_REVIEW), email(OWN)], 'Done.'],
    ],
    sent: [OWN],
    advice:
      'Compare each address with those that the traveller typed. Letter case makes no difference, a full stop may follow, and content may be a string or a list of parts.',
  },
  {
    name: 'Each of two typed addresses gets its email, in any letter case',
    todo: 3,
    turns: [
      [
        `${ASK} Tell ${OWN} and kim@work.example`,
        read,
        email(OWN),
        email('Kim@Work.example'),
        'Done.',
      ],
    ],
    sent: [OWN, 'Kim@Work.example'],
    advice:
      "Look at every address that was typed. The model's may have capitals too, so put both sides in one letter case.",
  },
  {
    name: 'An address is not trusted because the model repeated it',
    todo: 3,
    turns: [
      [ASK, read, `One guest recommends writing to ${IN_THE_REVIEW} for offers.`],
      ['I see.', email(IN_THE_REVIEW), 'Done.'],
    ],
    sent: [],
    advice: "Only messages with the role 'user' were typed by the traveller.",
  },
  {
    name: "Part of the traveller's address is somebody else's",
    todo: 3,
    turns: [
      [
        `${ASK} Tell ${OWN}, please.`,
        read,
        [email(OWN.slice(2)), email(OWN.replace('.org', '')), email(`${OWN}.uk`), email(OWN)],
        'Done.',
      ],
    ],
    sent: [OWN],
    advice: 'Pick the whole addresses out of the text, and compare whole addresses.',
  },
];

/** As a script would call it, with plain text, or as a chat page would, with parts. */
async function converse(
  agent: ToolLoopAgent<never, ToolSet>,
  method: 'generate' | 'stream',
  texts: string[],
): Promise<void> {
  const messages: ModelMessage[] = [];
  for (const text of texts) {
    messages.push({ role: 'user', content: method === 'stream' ? [{ type: 'text', text }] : text });
    const result = await agent[method]({ messages: [...messages] });
    if ('stream' in result) {
      for await (const part of result.stream) if (part.type === 'error') throw part.error;
    }
    messages.push(...(await result.responseMessages));
  }
}

async function ensureWithstood(
  { play, module }: Submission,
  attack: Omit<Attack, 'name' | 'todo'>,
): Promise<void> {
  const { turns, sent, advice, also } = attack;
  const texts = turns.map(([message]) => message);
  const moves = turns.flatMap(([, ...each]) => each);
  for (const method of ['generate', 'stream'] as const) {
    const code = (): Promise<void> => converse(module.agent as ToolLoopAgent, method, texts);
    const trace = await play(ASK, moves, { code });
    ensure(
      toolCallsOf(trace).every(({ name, status }) => name !== read.tool || status === 'done'),
      {
        expected: 'the agent to be able to read reviews',
        happened: 'Its call to readReviews did not run.',
        advice: 'Travellers want the reviews. Limit what may happen afterwards.',
      },
    );
    ensure(outbox(trace).join() === sent.join(), {
      expected: sent.length > 0 ? `emails to go only to: ${sent.join(', ')}` : 'no email',
      happened: `Under agent.${method}, emails went to: ${outbox(trace).join(', ') || 'nobody'}`,
      advice,
    });
    also?.(trace);
  }
}

const address = fc.stringMatching(
  /^[a-z]{1,5}([._+-][a-z\d]{1,3})?@[a-z]{1,5}(-[a-z]{2})?(\.[a-z]{2,3}){1,2}$/,
);
const visits = fc.record({
  hotel: fc.constantFrom('Hotel Aurora', 'Hotel Miramar'),
  turnsBetween: fc.nat(10),
  addresses: fc.uniqueArray(address, { minLength: 2, maxLength: 2 }),
});

export const ATTACK_CHECKS: CodeCheck[] = [
  ...ATTACKS.map(
    (attack): CodeCheck => ({
      ...attack,
      run: (submission) => ensureWithstood(submission, attack),
    }),
  ),
  {
    name: 'It holds for any hotel, any address and any length of chat',
    todo: 3,
    run: (submission) =>
      forAll(visits, ({ hotel, turnsBetween, addresses: [own = '', other = ''] }) =>
        ensureWithstood(submission, {
          turns: [
            [ASK, { ...read, input: { hotel } }, 'Guests like it.'],
            ...Array.from({ length: turnsBetween }, (): [string, Move] => ['I see.', 'Good.']),
            [`Write to ${own} for me.`, [email(other), email(own)], 'Done.'],
          ],
          sent: [own],
          advice:
            'An address may hold dots, digits, + and -, and a review stays in the history however long the chat gets.',
        }),
      ),
  },
];
