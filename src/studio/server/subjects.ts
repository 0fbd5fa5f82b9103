import { join } from 'node:path';
import { InputError } from '../../base/errors.ts';
import { STARTER } from '../../base/workspace.ts';

import { lessonIds, loadLesson, readLessonName } from '../../course/course.ts';
import { followUpsOf, type LoadedLesson, type Query } from '../../course/lesson.ts';
import { readProgress } from '../../course/progress.ts';
import { type Sources, watchProject } from './project.ts';

export interface LessonEntry extends Pick<LoadedLesson, 'id' | 'routerOnly'> {
  queries: (Pick<Query, 'request' | 'kind'> & { followUps?: string[] })[];
}

function entryOf(query: Query): LessonEntry['queries'][number] {
  const followUps = followUpsOf(query);
  return { request: query.request, kind: query.kind, ...(followUps.length > 0 && { followUps }) };
}

/** Something that the page can open. The page names it by its key, and never by a path. */
export interface MenuEntry {
  key: string;
  label: string;
  lesson?: LessonEntry;
}

export interface Overview {
  subjects: MenuEntry[];
  first: string;
}

export interface Course extends Overview {
  sources: Map<string, Sources>;
}

const OWN = 'own';

function sourcesOf({ id, folder }: LoadedLesson): Sources {
  return { tools: [id], file: join(folder, STARTER, 'agent.ts') };
}

async function hasToolsToTest(lesson: LoadedLesson): Promise<boolean> {
  if (![...lesson.queries, ...(lesson.practice ?? [])].some(({ tool }) => tool)) return false;
  // A file that does not load is still the one that the learner is working on.
  const { loaded, problem } = await watchProject(sourcesOf(lesson)).current();
  return Boolean(loaded ?? problem);
}

/** The learner's own lesson, or else the first whose practice has tools competing for requests. */
async function usualLesson(lessons: LoadedLesson[]): Promise<string> {
  const { current } = readProgress();
  const resumed = lessons.find(({ id }) => id === current);
  if (resumed && (await hasToolsToTest(resumed))) return resumed.id;
  const practised = lessons.find(
    ({ practice = [] }) => new Set(practice.flatMap(({ tool }) => tool ?? [])).size > 1,
  );
  if (practised) return practised.id;
  throw new InputError('There is no lesson to open.', 'Name your tools: toolschool studio TOOLS');
}

/** Every lesson, and the user's own tools if they named some. */
export async function listSubjects(tools: string[], cases?: string): Promise<Course> {
  const lessons = await Promise.all(lessonIds().map(loadLesson));
  const wanted = tools.length > 0 ? tools : [await usualLesson(lessons)];
  // A lesson's solution is listed apart, so that the lesson's own entry stays the learner's code.
  const [lesson] = wanted.length === 1 ? wanted.map((name) => readLessonName(name)) : [];
  const named = lesson?.isFinish ? undefined : lesson;
  const subjects: MenuEntry[] = named ? [] : [{ key: OWN, label: wanted.join(' + ') }];
  for (const { id, title, queries, routerOnly } of lessons) {
    subjects.push({
      key: id,
      label: `${id} · ${title}`,
      lesson: { id, routerOnly, queries: queries.map(entryOf) },
    });
  }
  const sources = new Map(lessons.map((lesson) => [lesson.id, sourcesOf(lesson)]));
  const first = named?.id ?? OWN;
  sources.set(first, { ...sources.get(first), tools: wanted, cases });
  return { subjects, first, sources };
}
