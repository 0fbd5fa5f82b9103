import { join } from 'node:path';
import type { ReadableSpan } from '@opentelemetry/sdk-trace';
import { perRun, stateFolder } from '../../src/course/kit.ts';

export const SPANS_FILE: string = join(stateFolder, 's9', 'spans.jsonl');

/** The spans of this run, for the lesson's verdict and its check. */
export const spansOfRun = perRun((): ReadableSpan[] => []);
