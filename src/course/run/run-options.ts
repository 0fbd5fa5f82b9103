import { InputError } from '../../base/errors.ts';
import {
  type Arguments,
  type Flag,
  parseArguments,
  type Usage,
} from '../../views/terminal/arguments.ts';
import { requireTerminal } from '../../views/terminal/prompt.ts';
import { holdsConversations, type LoadedLesson } from '../lesson.ts';

const FLAGS = {
  'hide-names': { help: 'Send the tools as tool_1, tool_2…, so that descriptions alone decide' },
  predict: { help: 'Guess the tool before you see the result' },
  context: { help: 'Show how many tokens each part of a request takes' },
  raw: { help: 'Show each request as it went out' },
  recorded: { help: 'Replay a recording of a live model, with no model needed' },
  you: { help: 'Play the model yourself' },
  yes: { help: 'Approve every action that asks for permission' },
  json: { help: 'Print the run as one JSON object' },
} satisfies Record<string, Flag>;

export type RunFlags = Arguments<typeof FLAGS>['flags'];

const CLASHES: [keyof RunFlags, keyof RunFlags][] = [
  ['you', 'recorded'],
  ['you', 'predict'],
  ['you', 'json'],
  ['predict', 'json'],
];

export function runUsage(lesson: LoadedLesson, name: string): Usage<typeof FLAGS> {
  const modes = Object.entries(lesson.modes ?? {}).map(([flag, { help }]) => [flag, { help }]);
  return {
    name,
    summary: `Runs lesson ${lesson.id}, "${lesson.title}". QUERY is a number from 1 to ${lesson.queries.length}, or any question in quotes.${holdsConversations(lesson) ? ' Each FOLLOW-UP, also in quotes, is a later message of the same conversation.' : ''}`,
    positionals: holdsConversations(lesson) ? ['[QUERY]', '[FOLLOW-UP...]'] : ['[QUERY]'],
    flags: { ...FLAGS, ...Object.fromEntries(modes) },
    example: `npm run ${name} -- 1 --context`,
  };
}

export function parseRunOptions(
  usage: Usage<typeof FLAGS>,
  argv: string[],
): Arguments<typeof FLAGS> {
  const parsed = parseArguments(usage, argv);
  const clash = CLASHES.find((pair) => pair.every((flag) => parsed.flags[flag]));
  if (clash)
    throw new InputError(`--${clash[0]} and --${clash[1]} do not go together.`, 'Leave one out.');
  if (parsed.flags.you) requireTerminal('--you');
  if (parsed.flags.predict) requireTerminal('--predict');
  return parsed;
}
