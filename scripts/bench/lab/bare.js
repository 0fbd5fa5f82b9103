// The least that Node can do: post the bodies for each request in a file, so many at a time, and read each reply.
import { readFileSync } from 'node:fs';

const { url, bodies, requests, inFlight } = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const queue = requests.values();

async function work() {
  for (const content of queue) {
    for (const body of bodies) {
      const messages = body.messages.map((each) =>
        each.role === 'user' ? { ...each, content } : each,
      );
      const response = await fetch(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ ...body, messages }),
      });
      const reply = await response.json();
      if (!(reply.choices?.[0] ?? reply).message) process.exit(1);
    }
  }
}

await Promise.all(Array.from({ length: inFlight }, work));
