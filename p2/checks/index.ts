import {
  type Case,
  type Check,
  type CodeCheck,
  ensure,
  ensureDescribed,
  isWordList,
  type LessonCase,
  router,
  type Submission,
  toolNamed,
} from '../../src/course/kit.ts';
import lesson from '../lesson.ts';
import { WRITERS } from './inspect.ts';
import { PRACTICE } from './practice.ts';
import { QUESTIONS, UNSEEN } from './requests.ts';

const TODO_OF_TOOL = { getPayslip: 1, getTeamCalendar: 1, applyLeave: 3, cancelLeave: 3 };
const JARGON = [
  'Fetches the remuneration statement.',
  'Queries the absence roster of the org unit.',
  'Leave request workflow.',
];

/** A router is content with bare words, so here the form of a description has to be asked for. */
async function isASentence(submission: Submission, name: string): Promise<void> {
  const tool = await toolNamed(submission, name);
  await ensureDescribed(tool, lesson, JARGON);
  ensure(!isWordList(tool.description) || tool.description.split(' ').length < 4, {
    expected: `a sentence that describes ${name}`,
    happened: `It reads: ${tool.description}`,
    advice:
      'That is a keyword list, with no word such as "the", "who" or "your" to join it. A model and a colleague must be able to read it too.',
    blames: name,
  });
}

async function saysWhatItChanges(submission: Submission, name: string): Promise<void> {
  const { changesData, isChangingVerb, splitWords } = await router();
  const tool = await toolNamed(submission, name);
  // The router also takes a verb that it does not know for a change, which is no one's mistake.
  const [verb] = splitWords(tool.description);
  const isWriter = WRITERS.includes(name);
  ensure(isWriter ? changesData(tool) : !(verb && isChangingVerb(verb) && changesData(tool)), {
    expected: `a description which says that ${name} ${isWriter ? 'changes data' : 'looks something up'}`,
    happened: `It opens with "${verb?.text}".`,
    advice: isWriter
      ? 'Open it with the verb for the change. If the router does not know that verb, add "This changes data."'
      : 'Open it with a verb that only reads, such as "Shows".',
    blames: name,
  });
}

// With one verb in a description, the router finds the tool and asks whether it was meant.
const needsSecondVerb = ({ request, ask }: Case): boolean =>
  !ask && /\b(take|withdraw)\b/i.test(request);

export default {
  code: Object.entries(TODO_OF_TOOL).flatMap(([name, todo]): CodeCheck[] => [
    {
      name: `${name} has a description of your own`,
      todo,
      run: (submission) => isASentence(submission, name),
    },
    {
      name: `${name} says whether it changes data`,
      todo,
      run: (submission) => saysWhatItChanges(submission, name),
    },
  ]),
  // A miss that blames no description is the schemas', which are TODO 2.
  cases: [
    ...[...PRACTICE, ...QUESTIONS].map(
      (each): LessonCase => ({ ...each, todo: 2, weight: 'essential' }),
    ),
    ...UNSEEN.map((each) => ({ ...each, todo: 2 })),
  ].map((each): LessonCase => (needsSecondVerb(each) ? { ...each, weight: 'advice' } : each)),
  mayMiss: 2,
} satisfies Check;
