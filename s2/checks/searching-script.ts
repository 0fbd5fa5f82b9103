import {
  isRecord,
  ModelError,
  type Script,
  type ScriptedCall,
  type ToolSpec,
} from '../../src/course/kit.ts';
import { passagesIn } from './inspect.ts';

/** The learner names the tool and its parameter, so the question goes wherever text is wanted. */
export function searchFor(question: string, { name, inputSchema }: ToolSpec): ScriptedCall {
  const texts = Object.entries(inputSchema.properties ?? {}).filter(
    ([, schema]) => isRecord(schema) && schema.type === 'string' && !schema.enum,
  );
  return { tool: name, input: Object.fromEntries(texts.map(([key]) => [key, question])) };
}

/** Searches for the question as it was asked, if it has a tool, and then gives this reply. */
export function searchesThenSays(reply: string): Script {
  return ({ messages, request: { tools } }) => {
    const last = messages.at(-1);
    return last?.role === 'user' && tools[0] ? searchFor(last.text, tools[0]) : reply;
  };
}

/** Makes all these searches in one step, and then gives this reply. */
export function searchesEachThenSays(searches: string[], reply: string): Script {
  return ({
    index,
    request: {
      tools: [tool],
    },
  }) => (index === 0 && tool ? searches.map((search) => searchFor(search, tool)) : reply);
}

/** For a run with no model: it searches, and then reads out what came back. */
export const searchesThenQuotes: Script = ({ messages, request: { tools } }) => {
  const { role, text = '' } = messages.at(-1) ?? {};
  if (role === 'tool-result') return passagesIn(text)[0]?.text ?? 'I found nothing.';
  if (tools[0]) return searchFor(text, tools[0]);
  throw new ModelError(
    'This step needs a language model: the agent has no tool yet for a script to call.',
    'To get a live model: npm run doctor',
    'needs-live',
  );
};
