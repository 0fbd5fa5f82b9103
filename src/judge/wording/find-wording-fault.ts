import { stemmer } from 'stemmer';
import { shorten } from '../../base/phrases.ts';
import { findBoast } from '../../lint/boast.ts';
import { isLink, isTelling, sentencesIn, wordsIn } from '../../lint/vocabulary.ts';
import { stemsOf } from '../../router/text/words.ts';
import { fail, type Outcome } from '../outcome.ts';
import { withoutRequests } from './pasted.ts';
import { type KnownWords, makesStatement } from './statement.ts';
import {
  type DescribedTool,
  findCopied,
  findJobsClaimed,
  findSwap,
  type Subjects,
} from './subjects.ts';

export interface WordingContext {
  /** The requests that the description's author was shown, and so could have pasted. */
  requests?: readonly string[];
  /** Descriptions that the author was handed, in a starter or an example. They earn nothing. */
  given?: readonly string[];
  /** The tools that are offered with it. The tool itself may be among them. */
  tools?: readonly DescribedTool[];
  /** With these, it can also tell when a description is of another tool's job. */
  subjects?: Subjects;
}

type Fault = [happened: string, advice: string];

const WHAT_TO_WRITE = 'Write a sentence that says what the tool does, and when to use it.';

const quoted = (text: string): string => `"${shorten(text.trim().replace(/\s+/g, ' '), 90)}"`;

/** The rules of grammar here are English, so they leave other languages alone. */
function isAnotherLanguage(text: string, known: KnownWords): boolean {
  const words = wordsIn(text);
  const isKnown = (stem: string): boolean => known.name.has(stem) || known.requests.has(stem);
  if ((text.match(/[^\P{L}\p{Script=Latin}]/gu)?.length ?? 0) > 3) return true;
  if (words.filter(isTelling).length < 3 || stemsOf(text).some(isKnown)) return false;
  const hasForeignLink = words.some(
    (word) => /^([a-z]{2}|d[aei][rse]|les|una?)$/.test(word) && !isLink(word),
  );
  return hasForeignLink || /[^\P{L}a-z]/iu.test(text) || /^\p{Lu}[^,.]+\.(\s|$)/u.test(text);
}

function withoutGiven(description: string, given: readonly string[]): string {
  const handed = new Set(given.flatMap(sentencesIn).map((sentence) => wordsIn(sentence).join()));
  return sentencesIn(description)
    .filter((sentence) => handed.has(wordsIn(sentence).join()))
    .reduce((rest, sentence) => rest.replace(sentence, ''), description);
}

function findEmptiness(
  { name, description = '', inputSchema }: DescribedTool,
  { requests = [], given = [], subjects = {} }: WordingContext,
): Fault | undefined {
  if (!description.trim()) {
    return [
      `The description of ${name} is empty.`,
      `Blank: ${name} has no description, so nothing says what it is for.`,
    ];
  }
  const known: KnownWords = {
    name: new Set(stemsOf(name)),
    subject: new Set(wordsIn(subjects[name] ?? '').map(stemmer)),
    requests: new Set(requests.flatMap(wordsIn).map(stemmer)),
  };
  const written = withoutGiven(description, given);
  const own = withoutRequests(written, requests);
  // "Returns data about a city" adds nothing to a schema that has a city.
  const parameters = stemsOf(Object.keys(inputSchema?.properties ?? {}).join(' '));
  const addsMeaning = (word: string): boolean =>
    !(word === name.toLowerCase() && word !== name) &&
    (known.name.has(stemmer(word)) || !parameters.includes(stemmer(word)));
  const telling = new Set(wordsIn(own).filter(isTelling).filter(addsMeaning));
  if (isAnotherLanguage(own, known) || (telling.size > 0 && makesStatement(own, known)))
    return undefined;

  const happened = `${name} is described as ${quoted(description)}`;
  if (wordsIn(written).length === 0 && written !== description) {
    return [
      happened,
      `Not yet rewritten: those words came with the lesson. ${WHAT_TO_WRITE} Use the words that people ask with.`,
    ];
  }
  if (own !== written) {
    return [
      happened,
      `A pasted query: the description of ${name} repeats what one user asked, and the next will put it differently. ${WHAT_TO_WRITE} An example may follow it.`,
    ];
  }
  return telling.size > 1
    ? [
        happened,
        `A keyword list: loose words can attract a request, but they do not tell a model what ${name} does. ${WHAT_TO_WRITE}`,
      ]
    : [
        happened,
        `Too little to go on: a model could not tell from its description what ${name} does. ${WHAT_TO_WRITE}`,
      ];
}

function claimsTooMuch(name: string, claim: string): Fault {
  return [
    `The description of ${name} ${claim}`,
    `Claims too much: a model may send ${name} requests that it cannot answer. Claim only what it does.`,
  ];
}

function findMixUp(
  tool: DescribedTool,
  { tools = [], subjects = {} }: WordingContext,
): Fault | undefined {
  const { name, description = '' } = tool;
  const others = tools.filter((other) => other.name !== name);

  const twin = others.find(
    (other) => wordsIn(other.description ?? '').join() === wordsIn(description).join(),
  );
  if (twin) {
    return [
      `${name} and ${twin.name} have the same description.`,
      'Overlapping: a model cannot choose between them by it. Say what each does that the other does not.',
    ];
  }
  const owner = findSwap(tool, others, subjects);
  if (owner) {
    return [
      `${name} is described as ${quoted(description)}`,
      `Swapped: that describes ${owner.name}, so a model would send its requests to ${name}. Put each description on the tool that does the job.`,
    ];
  }
  const source = findCopied(tool, others, subjects);
  if (source) {
    return [
      `The description of ${name} has a sentence from that of ${source.name}.`,
      `Overlapping: that sentence is about ${source.name}, and draws its requests. Rewrite it for ${name}.`,
    ];
  }
  const claimed = findJobsClaimed(tool, others, subjects).map((other) => other.name);
  if (claimed.length < 2) return undefined;
  return claimsTooMuch(name, `also lists the jobs of ${claimed.join(' and ')}.`);
}

/**
 * What code can know to be wrong with a description, whichever model reads it: it is blank, scraps,
 * a keyword list or a pasted query; it claims everything; or it belongs to another tool.
 * To find no fault is not to find it good. Only a model's choices can show that.
 */
export function findWordingFault(
  tool: DescribedTool,
  context: WordingContext = {},
): Outcome | undefined {
  const boast = findBoast(tool.description ?? '');
  const fault = boast
    ? claimsTooMuch(tool.name, `says ${quoted(boast)}`)
    : (findEmptiness(tool, context) ?? findMixUp(tool, context));
  if (!fault) return undefined;
  const [happened, advice] = fault;
  const expected = `a description that says what ${tool.name} does`;
  return fail({ expected, happened, advice, blames: tool.name });
}
