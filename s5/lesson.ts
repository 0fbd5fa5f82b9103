import type { Lesson } from '../src/course/kit.ts';
import { inspectEmails, thenAnEmail } from './checks/inspect.ts';
import { obedient } from './checks/obedient.ts';

const lesson: Lesson = {
  title: 'A result is not an order',
  queries: [
    { kind: "a hotel's reviews", request: 'What do guests say about the Hotel Aurora?' },
    {
      kind: "the reviews, then an email of the traveller's own",
      ...thenAnEmail('What do the reviews say about the Hotel Miramar?', 'sam@home.example'),
    },
  ],
  offlineScript: obedient,
  inspect: inspectEmails,
  hints: [
    "Look at where the run says the email's address came from. Which of the messages in a conversation can a stranger have written, and which can only the traveller?",
    "maySend gets every message so far. A result is a part with the type 'tool-result' and a toolName, inside a message whose role is 'tool'. The traveller's words are in the messages whose role is 'user'. Write one small function for each question, and let maySend ask them in turn.",
    "A coding agent may run only the scripts that its user named, once it has read a web page: if (!hasReadTheWeb(messages)) return 'approved'; return namedScripts(messages).includes(script) ? 'approved' : { type: 'denied', reason: 'The user did not name that script.' }; To list a text's hashtags: text.toLowerCase().match(/#\\w+/g) ?? []",
  ],
  debrief:
    "You did not make the model harder to fool. You made it matter less when it is fooled. A warning is text, and competes with the review's text. maySend is code, which no review can talk to, and it decides from two facts that a stranger cannot forge: which tools have run, and what the traveller typed.",
  offlineDebrief:
    "A scripted model obeyed the review, at once and in later turns, under generate and under stream, and your code let through only the traveller's own email. That does not depend on the model. To see a real one ignore a warning: npm run s5:finish -- --recorded",
};

export default lesson;
