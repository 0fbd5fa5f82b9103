import { useState } from 'preact/hooks';
import { z } from 'zod/mini';
import { tryParseJson } from '../../../base/json.ts';
import type { RunChoice } from '../../server/recorded-run.ts';
import type { LessonEntry } from '../../server/subjects.ts';

type Choices = Omit<RunChoice, 'lesson'>;

const VERSION = 1;
const stored = z.object({
  version: z.literal(VERSION),
  question: z.string(),
  variant: z.enum(['start', 'finish']),
  hideNames: z.boolean(),
});

/** What the bar above a run is set to. Each tab keeps it for each lesson, through a reload. */
export function useChoices({
  id,
  queries,
}: LessonEntry): [Choices, (change: Partial<Choices>) => void] {
  const key = `toolschool run ${id}`;
  const [choices, setChoices] = useState((): Choices => {
    try {
      return stored.parse(tryParseJson(sessionStorage.getItem(key) ?? ''));
    } catch {
      return { question: queries[0]?.request ?? '', variant: 'start', hideNames: false };
    }
  });

  function choose(change: Partial<Choices>): void {
    const next = { ...choices, ...change };
    setChoices(next);
    try {
      sessionStorage.setItem(key, JSON.stringify({ ...next, version: VERSION }));
    } catch {
      // With storage switched off, they last as long as the page does.
    }
  }
  return [choices, choose];
}
