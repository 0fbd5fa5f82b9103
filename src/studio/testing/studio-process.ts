import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

/** The address that a `toolschool studio` process prints once it is listening. */
export async function addressOf(studio: ChildProcessWithoutNullStreams): Promise<string> {
  const stderr = text(studio.stderr);
  for await (const line of createInterface({ input: studio.stdout })) {
    const [url] = /http:\S+/.exec(line) ?? [];
    if (url) return url;
  }
  throw new Error(`The Studio did not start:\n${await stderr}`);
}
