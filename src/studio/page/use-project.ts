import { useEffect, useState } from 'preact/hooks';
import type { Problem } from '../server/endpoint.ts';
import type { Project } from '../server/project.ts';
import { asProblem, call } from './client.ts';
import { useRestarts } from './restarts.ts';

const POLL_MS = 400;

interface Watched {
  subject?: string;
  project?: Project;
  /** The server could not be asked. A source that does not load is the project's own problem. */
  problem?: Problem;
}

/** A subject's tools and requests, kept in step with its files. */
export function useProject(subject: string): Watched {
  const [watched, setWatched] = useState<Watched>({});

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    let known: string | undefined;

    async function poll(): Promise<void> {
      try {
        const project = await call('project', { subject, known }, { signal });
        if (project) setWatched({ subject, project });
        known = project?.stamp ?? known;
      } catch (error) {
        if (signal.aborted) return;
        known = undefined;
        const problem = asProblem(error);
        setWatched((before) => ({ ...(before.subject === subject && before), subject, problem }));
      }
      setTimeout(poll, POLL_MS);
    }

    poll();
    return () => leaving.abort();
  }, [subject, useRestarts()]);
  return watched.subject === subject ? watched : {};
}
