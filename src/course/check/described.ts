// What code can know of a description: that it is missing, or is not the learner's own sentence.
// Whether it is a good one is for a model to show.
import type { ToolSpec } from '../../model/request.ts';
import { ensure } from '../ensure.ts';
import { type Lesson, shownCases } from '../lesson.ts';
import type { CodeCheck } from './check.ts';
import type { Submission } from './submission.ts';

const WRITE_IT = 'Write a sentence that says what the tool returns, and when to use it.';
const LINKING_WORD =
  /\b(an?|the|of|to|in|on|for|from|with|by|about|between|and|or|that|who|what|how|when|your?|is|are)\b/i;

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');

/** Three words or more, with none to join them. */
export function isWordList(text: string): boolean {
  return /^([a-z]+\W+){2,}[a-z]+\W*$/i.test(text.trim()) && !LINKING_WORD.test(text);
}

export async function toolNamed({ catalogue }: Submission, name: string): Promise<ToolSpec> {
  const { tools } = await catalogue();
  const tool = tools.find((each) => each.name === name);
  ensure(tool, {
    expected: `a tool named ${name}`,
    happened: `The agent has ${tools.map((each) => each.name).join(', ') || 'no tools'}.`,
    advice: `A tool's name is its key in the agent's tools, as in tools: { ${name} }.`,
  });
  return tool;
}

/** `given` holds sentences that came with the lesson, in its starter or its README. */
export async function ensureDescribed(
  tool: ToolSpec,
  lesson: Lesson,
  given: string[] = [],
): Promise<void> {
  const { name, description } = tool;
  const refuse = (isWrong: unknown, advice: string): void =>
    ensure(!isWrong, {
      expected: `a description of ${name} in a sentence of your own`,
      happened: description.trim() ? `It reads: ${description}` : 'It is blank.',
      advice,
      blames: name,
    });
  const isQuoted = (text: string): boolean => lettersOf(description).includes(lettersOf(text));

  const { lintAdvice } = await import('../../lab/advice.ts');
  const linted = lintAdvice(tool)?.advice;
  refuse(linted, linted ?? '');
  refuse(
    given.some((text) => lettersOf(text) === lettersOf(description)),
    `Not yet rewritten: those words came with the lesson. ${WRITE_IT}`,
  );
  refuse(
    shownCases(lesson).some(({ request }) => isQuoted(request)),
    `A pasted query fits that one question, and the check asks others. ${WRITE_IT}`,
  );
  refuse(
    /^[a-z]/.test(description) && isWordList(description),
    `That is a keyword list. ${WRITE_IT}`,
  );
}

export function described(name: string, todo: number, lesson: Lesson, given?: string[]): CodeCheck {
  return {
    name: `${name} has a description of your own`,
    todo,
    run: async (submission) => ensureDescribed(await toolNamed(submission, name), lesson, given),
  };
}
