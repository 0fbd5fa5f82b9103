import { setImmediate } from 'node:timers/promises';
import type { Connection } from '../../src/model/connection.ts';
import { scripted } from '../../src/model/scripted.ts';

export interface Script {
  /** The city whose calls come back last. */
  slowest?: string;
  /** The city whose calls throw. */
  broken?: string;
}

// Counted in turns of the event loop, so a busy machine changes nothing.
const TURNS = { usual: 10, slowest: 100 };

/** A scripted model that keeps each call open for a while, and counts the calls that overlap. */
export function slowModel({ slowest, broken }: Script = {}): {
  model: Connection;
  mostInFlight(): number;
} {
  let inFlight = 0;
  let most = 0;
  const model = scripted(async ({ messages }) => {
    const question = messages.find(({ role }) => role === 'user')?.text ?? '';
    const city = /(\w+)\?$/.exec(question)?.[1];
    most = Math.max(most, ++inFlight);
    for (let turn = 0; turn < TURNS[city === slowest ? 'slowest' : 'usual']; turn++) {
      await setImmediate();
    }
    inFlight--;
    if (city === broken) throw new Error(`The connection dropped during "${question}"`);
    if (messages.at(-1)?.role === 'user') return { tool: 'getWeather', input: { city } };
    return `That is the forecast for ${city}.`;
  });
  return { model, mostInFlight: () => most };
}
