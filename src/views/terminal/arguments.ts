import { parseArgs } from 'node:util';
import { InputError, messageOf } from '../../base/errors.ts';
import { didYouMean } from '../../base/nearest.ts';
import { color, paragraph } from './text.ts';

export interface Flag {
  help: string;
  /** The value's name in the help. A flag without one is a switch. */
  value?: string;
  repeats?: boolean;
}

export interface Usage<Flags extends Record<string, Flag> = Record<string, Flag>> {
  name: string;
  summary: string;
  /** Their names in the help. One in [brackets] may be left out, and one with ... takes many words. */
  positionals?: string[];
  flags?: Flags;
  example: string;
  /** What is typed before the name. */
  runner?: 'toolschool' | 'npm run';
}

type FlagValue<F extends Flag> = F extends { repeats: true }
  ? string[]
  : F extends { value: string }
    ? string
    : boolean;

export interface Arguments<Flags extends Record<string, Flag>> {
  positionals: string[];
  flags: { [Name in keyof Flags]?: FlagValue<Flags[Name]> };
}

export function wantsHelp(argv: string[]): boolean {
  return argv.includes('--help') || argv.includes('-h');
}

export function helpText(usage: Usage): string {
  const { name, summary, positionals = [], flags = {}, example, runner = 'toolschool' } = usage;
  const rows = Object.entries(flags).map(([flag, { help, value = '' }]) =>
    paragraph(help, { lead: `  ${`--${flag} ${value}`.padEnd(18)} `, paintLead: color.cyan }),
  );
  const synopsis = [runner, name, ...positionals, rows.length > 0 ? '[flags]' : ''];
  return [
    paragraph(summary),
    `${color.bold('Usage')}\n  ${synopsis.join(' ').trimEnd()}`,
    ...(rows.length > 0 ? [[color.bold('Flags (after -- with npm run)'), ...rows].join('\n')] : []),
    `${color.bold('Example')}\n${paragraph(example, { lead: '  ' })}`,
  ].join('\n\n');
}

/** Without `--`, npm keeps a flag for itself and leaves only a trace in the environment. */
function refuseFlagsKeptByNpm(usage: Usage, argv: string[]): void {
  const script = process.env.npm_lifecycle_event;
  if (script !== usage.name) return;
  for (const [flag, { value }] of Object.entries(usage.flags ?? {})) {
    const kept = process.env[`npm_config_${flag.replace(/^no-/, '').replaceAll('-', '_')}`];
    // npm writes --no-x as an empty x.
    const wasTyped = flag.startsWith('no-') ? kept === '' || kept === 'false' : Boolean(kept);
    if (!wasTyped || argv.includes(`--${flag}`)) continue;
    const words = argv.map((word) => (word.includes(' ') ? `"${word}"` : word));
    const command = [
      'npm run',
      script,
      '--',
      ...(value ? ['…', `--${flag}`, value] : [...words, `--${flag}`]),
    ];
    throw new InputError(
      `npm kept --${flag} for itself.`,
      `Put -- first: ${command.join(' ')}\nPowerShell can swallow a bare --, so there, write it in quotes: ${command.with(2, "'--'").join(' ')}`,
    );
  }
}

export function parseArguments<Flags extends Record<string, Flag>>(
  usage: Usage<Flags>,
  argv: string[],
): Arguments<Flags> {
  refuseFlagsKeptByNpm(usage, argv);
  const example = `For example: ${usage.example}`;
  const options = Object.fromEntries(
    Object.entries<Flag>(usage.flags ?? {}).map(([name, { value, repeats = false }]) => [
      name,
      { type: value ? ('string' as const) : ('boolean' as const), multiple: repeats },
    ]),
  );

  let parsed: { values: object; positionals: string[] };
  try {
    parsed = parseArgs({ args: argv, options, allowPositionals: true });
  } catch (error) {
    const unknown = /^Unknown option '([^']+)'/.exec(messageOf(error))?.[1];
    if (!unknown) throw new InputError(messageOf(error), example);
    const known = Object.keys(options).map((name) => `--${name}`);
    throw new InputError(
      `${usage.name} has no flag ${unknown}.`,
      `${didYouMean(unknown, known)}--help lists them.`,
    );
  }

  const { positionals: names = [] } = usage;
  const missing = names.filter((name) => !name.startsWith('['))[parsed.positionals.length];
  if (missing) throw new InputError(`${usage.name} needs ${missing}.`, example);
  const extra = parsed.positionals[names.length];
  if (extra !== undefined && !names.some((name) => name.includes('...'))) {
    throw new InputError(
      `${usage.name} did not expect "${extra}".`,
      `Text with spaces needs quotes around it. ${example}`,
    );
  }
  return { positionals: parsed.positionals, flags: parsed.values };
}
