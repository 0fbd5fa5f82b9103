// The least that Node can do: post each request in a file, one at a time, and read each reply.
import { readFileSync } from 'node:fs';

const [file, url] = process.argv.slice(2);
const { body, requests } = JSON.parse(readFileSync(file, 'utf8'));
for (const content of requests) {
  const response = await fetch(`${url}/api/chat`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...body, messages: [{ ...body.messages[0], content }] }),
  });
  if (!(await response.json()).message.tool_calls) process.exit(1);
}
