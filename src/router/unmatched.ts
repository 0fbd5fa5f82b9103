import { BINDING, SUITS } from './arguments/weights.ts';
import type { Reading } from './reading.ts';
import type { Tool } from './tools/catalogue.ts';

/**
 * Orders tools of which none matches a word: first those that take the sorts of value that the
 * request has. The request is refused all the same. This only makes the list worth showing.
 */
export function byValuesTaken(tools: Tool[], { mentions }: Reading): Tool[] {
  const sorts = [...new Set(mentions.map(({ kind }) => kind)), 'request' as const];
  const fillable = new Set(
    Object.entries(SUITS)
      .filter(([, suits]) => sorts.some((sort) => (suits[sort] ?? 0) >= BINDING.enoughIfRequired))
      .map(([kind]) => kind),
  );
  return tools
    .map((tool) => ({ tool, points: pointsFor(tool, fillable) }))
    .sort((a, b) => b.points - a.points)
    .map(({ tool }) => tool);
}

/** One for each parameter that could be filled, less one for each required one that could not. */
function pointsFor({ parameters }: Tool, fillable: Set<string>): number {
  let points = 0;
  for (const { kind, required } of parameters) {
    if (fillable.has(kind)) points++;
    else if (required) points--;
  }
  return points;
}
