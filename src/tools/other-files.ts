// Files that people give as TOOLS, and that hold something else.
import { InputError } from '../base/errors.ts';
import { isRecord } from '../base/json.ts';

type Json = Record<string, unknown>;

// As Claude, Cursor, VS Code, Zed, Codex and OpenCode name the list.
const SERVER_KEYS = ['mcpServers', 'servers', 'context_servers', 'mcp_servers', 'mcp'];
const MOST_SERVERS_SHOWN = 10;
const GIVE_TOOLS = 'Give a module that exports your tools, a JSON list of them, or an MCP server.';

function isServer(value: unknown): value is Json {
  if (!isRecord(value) || 'inputSchema' in value || 'parameters' in value) return false;
  const { command, url = value.serverUrl ?? value.httpUrl } = value;
  return (
    typeof url === 'string' ||
    typeof (isRecord(command) ? command.path : [command].flat()[0]) === 'string'
  );
}

function serversIn(value: unknown): [string, Json][] {
  if (!isRecord(value)) return [];
  const own = Object.entries(value).filter((entry): entry is [string, Json] => isServer(entry[1]));
  return own.length > 0 ? own : SERVER_KEYS.flatMap((key) => serversIn(value[key]));
}

/** The words to give as TOOLS. What may be a secret is left for its owner to fill in. */
function sourceFor({ command, args = [], env, url, serverUrl, httpUrl }: Json): string {
  if (command === undefined) {
    return String(url ?? serverUrl ?? httpUrl)
      .replace(/\/\/[^/]*@/, '//')
      .replace(/\?.*/, '?…');
  }
  const words = (isRecord(command) ? [command.path, command.args ?? []] : [command, args])
    .flat()
    .map(String);
  const isSecret = (word = ''): boolean => /^-.*(key|token|secret|password)[^=]*$/i.test(word);
  const shown = words.map((word, index) =>
    isSecret(words[index - 1])
      ? '…'
      : word
          .replace(/((?:key|token|secret|password|authorization)[\w-]*[=:]).+/i, '$1…')
          .replace(/\/\/[^/]*@/, '//…@'),
  );
  const line = [
    ...Object.keys(isRecord(env) ? env : {}).map((name) => `${name}=…`),
    ...shown.map((word) => (/\s/.test(word) ? `'${word}'` : word)),
  ].join(' ');
  return line.includes(' ') ? `"${line}"` : `mcp:${line}`;
}

/** Throws when the value is known to be something other than a list of tools. */
export function refuseOtherFile(value: unknown, source: string): void {
  const refuse = (what: string, fix = GIVE_TOOLS): never => {
    throw new InputError(`${source} ${what}.`, fix);
  };
  const first = [isRecord(value) && value.cases ? value.cases : value].flat()[0];
  if (isRecord(first) && !first.name && !first.tools && first.request && 'tool' in first)
    refuse('holds cases, and TOOLS comes before CASES');
  if (!isRecord(value) || (value.tools ?? value.functions ?? value.functionDeclarations)) return;

  if ((value.openapi || value.swagger) && (value.paths || value.info)) {
    refuse(
      'is an OpenAPI document, which is not read',
      'A model never sees it, only the tools that are made from it. Give the module or the MCP server that makes them.',
    );
  }
  if (
    Array.isArray(value.providers ?? value.targets) &&
    (value.prompts || value.tests || value.redteam)
  ) {
    refuse(
      'is a promptfoo configuration, which is not read',
      "Give the file that a provider's config.tools names, or save that list as a file of its own.",
    );
  }
  const servers = serversIn(value);
  if (servers.length > 0 || value.mcpServers) {
    const lines = servers
      .slice(0, MOST_SERVERS_SHOWN)
      .map(([name, server]) => `${name}: ${sourceFor(server)}`);
    refuse(
      'configures MCP servers, and lists no tools',
      ["Nothing was started. In place of the file, give a server's command or URL.", ...lines].join(
        '\n',
      ),
    );
  }
  if (isRecord(value.dependencies ?? value.devDependencies ?? value.scripts))
    refuse("is a package's manifest, and lists no tools");
  if (isRecord(value.compilerOptions)) refuse('configures TypeScript, and lists no tools');
  if (value.type === 'object' && isRecord(value.properties) && !value.name) {
    refuse(
      'is one JSON Schema, and no list of tools',
      'Give it a name: [{"name": "…", "description": "…", "inputSchema": {…}}]',
    );
  }
}
