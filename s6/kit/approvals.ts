// What an agent needs when its approvals come back from a browser.
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { ModelMessage, ToolModelMessage } from 'ai';

const SHORTEST_SECRET = 32;
const SECRET_FILE = new URL('../.toolschool/approval-secret', import.meta.url);

/**
 * The TOOL_APPROVAL_SECRET setting, or else a random secret in a file that git ignores. It is never
 * empty, which would turn signing off, and it outlives a restart, as a waiting approval must.
 */
export function approvalSecret(): string {
  const secret = process.env.TOOL_APPROVAL_SECRET?.trim() || storedSecret();
  if (secret.length >= SHORTEST_SECRET) return secret;
  throw new Error(`TOOL_APPROVAL_SECRET needs at least ${SHORTEST_SECRET} random characters.`);
}

function storedSecret(): string {
  const stored = existsSync(SECRET_FILE) && readFileSync(SECRET_FILE, 'utf8').trim();
  if (stored) return stored;
  const secret = randomBytes(32).toString('hex');
  mkdirSync(new URL('.', SECRET_FILE), { recursive: true });
  writeFileSync(SECRET_FILE, secret, { mode: 0o600 });
  return secret;
}

/** The secret that an agent was given, if any. */
export function secretOf(agent: object): string | Uint8Array | undefined {
  return Object(agent).settings?.experimental_toolApprovalSecret || undefined;
}

/**
 * A `prepareStep`. The SDK lists a refusal before the results of approved calls, and a model that
 * pairs calls and results by position would then confirm the wrong booking.
 */
export function resultsInCallOrder({ messages }: { messages: ModelMessage[] }): {
  messages: ModelMessage[];
} {
  const ordered: ModelMessage[] = [];
  let calls: string[] = [];
  const place = (part: ToolModelMessage['content'][number]): number =>
    part.type === 'tool-result' ? calls.indexOf(part.toolCallId) : -1;
  for (const message of messages) {
    const last = ordered.at(-1);
    if (message.role === 'tool') {
      const earlier = last?.role === 'tool' ? last.content : [];
      const content = [...earlier, ...message.content].sort((a, b) => place(a) - place(b));
      if (last?.role === 'tool') ordered.pop();
      ordered.push({ ...message, content });
    } else {
      const parts = typeof message.content === 'string' ? [] : message.content;
      calls = parts.flatMap((part) => (part.type === 'tool-call' ? part.toolCallId : []));
      ordered.push(message);
    }
  }
  return { messages: ordered };
}
