import { findWordingFault, type WordingContext } from '../../judge/wording/find-wording-fault.ts';
import { catalogueOf } from '../../trace/catalogue-of.ts';
import type { Lesson } from '../lesson.ts';
import { ensure, ensurePassed } from './cases.ts';
import type { CheckCase } from './check-case.ts';

/** The requests that a lesson shows to the learner. */
export function shownRequests({ queries, practice = [] }: Lesson): string[] {
  return [...queries, ...practice].map(({ request }) => request);
}

/** Fails a description of one of the agent's tools that code can know to be wrong. */
export function descriptionCase(
  name: string,
  { todo, ...context }: Omit<WordingContext, 'tools'> & Pick<CheckCase, 'todo'> = {},
): CheckCase {
  return {
    name: `The description of ${name} keeps the basic rules`,
    uses: 'code',
    todo,
    async run({ module }) {
      const { tools } = await catalogueOf(module.agent);
      const tool = tools.find((each) => each.name === name);
      ensure(tool, {
        expected: `a tool named ${name}`,
        happened: `The agent has ${tools.map((each) => each.name).join(', ') || 'no tools'}.`,
        advice: "A tool's name is its key in the agent's tools. The check looks for this one.",
      });
      ensurePassed(findWordingFault(tool, { ...context, tools }));
    },
  };
}
