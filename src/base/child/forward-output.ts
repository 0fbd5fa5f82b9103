const MOST_CHARACTERS = 50_000;

/**
 * Hands over whatever this process prints. Sent as messages, it keeps its place among a job's
 * events, which it would not through a pipe. The limit is for a loop that prints for ever.
 */
export function forwardOutput(send: (text: string) => void): void {
  let room = MOST_CHARACTERS;
  function write(chunk: string | Uint8Array, ...rest: unknown[]): boolean {
    if (room >= 0) {
      const text = Buffer.from(chunk).toString();
      room -= text.length;
      send(room >= 0 ? text : `${text.slice(0, room)}\n… (the rest of the output is left out)\n`);
    }
    const onWritten = rest.at(-1);
    if (typeof onWritten === 'function') process.nextTick(onWritten);
    return true;
  }
  process.stdout.write = write;
  process.stderr.write = write;
}
