import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import type { LabTool } from '../tools/lab-tool.ts';

export const WEATHER: LabTool = {
  name: 'getWeather',
  description: 'Returns the weather forecast for a city.',
  inputSchema: { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] },
};

export const TIME: LabTool = {
  name: 'getTime',
  description: 'Returns the local time. Good for any trip.',
  inputSchema: { type: 'object', properties: {} },
};

export const TOOLS: LabTool[] = [WEATHER, TIME];

export interface Scratch {
  folder: string;
  /** Returns the file's path. Anything but text or bytes is written as JSON. */
  write(name: string, content: unknown): string;
}

/** A temporary folder that lasts as long as the test file. */
export function scratch(): Scratch {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'lab ')));
  afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return {
    folder,
    write(name, content) {
      const isRaw = typeof content === 'string' || content instanceof Uint8Array;
      writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
      return join(folder, name);
    },
  };
}
