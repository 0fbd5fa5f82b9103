export interface ServerCommand {
  command: string;
  args: string[];
  /** From the words such as `KEY=1` that stand before the program. */
  settings: Record<string, string>;
}

/** Quotes group words as in a shell. A backslash stays, because Windows paths are full of them. */
export function readCommand(line: string): ServerCommand {
  const words = (line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) =>
    word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'),
  );
  const start = Math.max(
    0,
    words.findIndex((word) => !/^[A-Za-z_]\w*=/.test(word)),
  );
  const [command = '', ...args] = words.slice(start);
  const settings = words.slice(0, start).map((word) => word.split(/=(.*)/s, 2));
  return { command, args, settings: Object.fromEntries(settings) };
}

/** Enough of a command or URL to know it by. Settings, flags and a URL's path may hold a secret. */
export function serverLabel(server: string): string {
  if (/^https?:/i.test(server) && URL.canParse(server)) return new URL(server).origin;
  const { command, args } = readCommand(server);
  return [command, ...args.filter((word) => !word.startsWith('-')).slice(0, 1)].join(' ');
}
