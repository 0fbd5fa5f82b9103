// A job of a child process, so that a server that will not stop cannot keep the command alive.
import { closeSync, mkdtempSync, openSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createMCPClient, type MCPClient, type MCPClientConfig } from '@ai-sdk/mcp';
import { StdioMCPTransport } from '@ai-sdk/mcp/mcp-stdio';
import { waitFor } from '../base/activity.ts';
import { codeOf, InputError, messageOf, UserError } from '../base/errors.ts';
import { FILE_LIMITS } from '../base/limits.ts';
import { shorten } from '../base/phrases.ts';
import { setting } from '../base/settings.ts';
import { toolsFromJson } from './from-json.ts';
import type { LoadedTools } from './lab-tool.ts';
import { readCommand } from './server-command.ts';

const SERVER = 'The MCP server';
const SHORTEST_SECRET = 8;
const MOST_REDIRECTS = 5;

type NewTransport = () => MCPClientConfig['transport'];

/** Some servers exit at the probe for a newer protocol, so the second try goes without it. */
async function connectTo(newTransport: NewTransport, signal: AbortSignal): Promise<MCPClient> {
  const config = { clientName: 'toolschool', initializationOptions: { signal } };
  return createMCPClient({ ...config, transport: newTransport() }).catch((error: unknown) => {
    if (signal.aborted || error instanceof UserError) throw error;
    return createMCPClient({
      ...config,
      transport: newTransport(),
      protocolVersionDiscovery: false,
    });
  });
}

/** Asks for the list, page by page. It sends no request that could run a tool. */
async function listTools(newTransport: NewTransport): Promise<LoadedTools> {
  const signal = AbortSignal.timeout(FILE_LIMITS.mcpSeconds * 1000);
  const tools: unknown[] = [];
  try {
    const client = await connectTo(newTransport, signal);
    try {
      let cursor: string | undefined;
      for (
        let pages = 0;
        pages < FILE_LIMITS.mcpPages && tools.length <= FILE_LIMITS.tools;
        pages++
      ) {
        const page = await client.listTools({ params: { cursor }, options: { signal } });
        tools.push(...page.tools);
        cursor = page.nextCursor;
        // A cursor is opaque, so an empty one is a cursor too.
        if (typeof cursor !== 'string')
          return toolsFromJson({ tools, instructions: client.instructions }, SERVER);
      }
    } finally {
      await client.close().catch(() => {});
    }
  } catch (error) {
    if (/closed client|connection closed/i.test(messageOf(error)) && !signal.aborted)
      throw new Error('it ended the connection');
    throw signal.aborted ? new Error(`no list within ${FILE_LIMITS.mcpSeconds} s`) : error;
  }
  throw new InputError(
    `${SERVER}'s list goes on past the limit of ${FILE_LIMITS.mcpPages} pages or ${FILE_LIMITS.tools} tools.`,
    'Check that its last page has no nextCursor.',
  );
}

/** Follows a redirect only within the origin that was named, so the token goes nowhere else. */
async function fetchWithinOrigin(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  let url = new URL(String(input));
  for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
    const response = await fetch(url, { ...init, redirect: 'manual' });
    const location = response.headers.get('location');
    if (!location || response.status < 300 || response.status > 399) return response;
    await response.body?.cancel();
    const next = new URL(location, url);
    if (next.origin !== url.origin) {
      throw new InputError(
        `${SERVER} at ${url.origin} redirects to ${next.origin}${next.pathname}, which was not contacted.`,
        'If you trust that address, give it instead.',
      );
    }
    url = next;
  }
  throw new InputError(`${SERVER} at ${url.origin} redirects without end.`, 'Check the path.');
}

async function listAtUrl(url: string): Promise<LoadedTools> {
  if (!URL.canParse(url)) throw new InputError(`"${url}" is not a web address.`, 'Check it.');
  // The rest of an address may hold a secret.
  const { origin, pathname } = new URL(url);
  const token = setting('MCP_TOKEN');
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  const type = /\/sse\/?$/.test(pathname) ? 'sse' : 'http';
  return listTools(() => ({ type, url, headers, fetch: fetchWithinOrigin })).catch(
    (error: unknown) => {
      if (error instanceof UserError) throw error;
      const said = codeOf(error) ?? /HTTP \d{3}/.exec(messageOf(error))?.[0] ?? messageOf(error);
      const why = shorten(token ? said.replaceAll(token, '[token removed]') : said, 200);
      throw new InputError(
        `${SERVER} at ${origin} did not list its tools (${why}).`,
        /\b40[13]\b/.test(said)
          ? 'Put its bearer token in the MCP_TOKEN setting.'
          : 'Check that it is running, and the path: it often ends in /mcp or /sse.',
      );
    },
  );
}

/** The variables that MCP_ENV names, so that a secret need not be typed into a command. */
function namedVariables(): Record<string, string> {
  const entries = (setting('MCP_ENV')?.match(/[^\s,]+/g) ?? []).map((name) => {
    if (process.env[name] !== undefined) return [name, process.env[name]];
    throw new InputError(
      `MCP_ENV names ${name.replace(/=.*/, '=…')}, and no variable has that name.`,
      'List only names there, such as MCP_ENV=GITHUB_TOKEN,DB_URL, and set each in .env or your shell.',
    );
  });
  return Object.fromEntries(entries);
}

async function listByCommand(line: string): Promise<LoadedTools> {
  const { command, args, settings } = readCommand(line);
  // The transport adds the few that every MCP client passes, such as PATH and HOME.
  const env = { ...namedVariables(), ...settings };
  const log = join(mkdtempSync(join(tmpdir(), 'toolschool-')), 'stderr');
  const stderr = openSync(log, 'w');
  try {
    return await listTools(() => new StdioMCPTransport({ command, args, env, stderr }));
  } catch (error) {
    if (error instanceof UserError) throw error;
    if (['ENOENT', 'EACCES'].includes(codeOf(error) ?? '')) {
      throw new InputError(
        `There is no file "${[command, ...args].join(' ')}", and no program "${command}" that can be run.`,
        "Check the path, or the MCP server's command.",
      );
    }
    const lines = Object.entries(env)
      .filter(([, value]) => value.length >= SHORTEST_SECRET)
      .reduce(
        (text, [name, value]) => text.replaceAll(value, `[${name}]`),
        readFileSync(log, 'utf8'),
      )
      .split('\n');
    // A server that fails at once has said the same on both tries.
    const said = [...new Set(lines)]
      .filter((each) => each.trim() && !/^\s+at /.test(each))
      .slice(-8)
      .join('\n');
    throw new InputError(
      `${SERVER} did not list its tools (${shorten(messageOf(error), 200)}).${said && ` It wrote:\n${shorten(said, 600)}`}`,
      'Run its command alone, to see that it starts and speaks MCP on stdio. If it needs variables from your environment, name them in the setting MCP_ENV, such as MCP_ENV=GITHUB_TOKEN.',
    );
  } finally {
    closeSync(stderr);
    // On Windows a server that is still ending holds the file open.
    await rm(dirname(log), { recursive: true, force: true }).catch(() => {});
  }
}

export function loadMcpTools({ server }: { server: string }): Promise<LoadedTools> {
  return waitFor(() => (/^https?:\/\//i.test(server) ? listAtUrl(server) : listByCommand(server)));
}
