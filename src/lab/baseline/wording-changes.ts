import { parametersOf } from '../../lint/parameters.ts';
import type { ModelRequest } from '../../model/request.ts';
import type { Catalogue } from '../../trace/ask-once.ts';
import { describeChanges } from '../../trace/changes.ts';

export interface Rewording {
  /** Such as "getWeather", "getWeather.city" or "(instructions)". */
  where: string;
  before: string;
  after: string;
}

export interface WordingChanges {
  reworded: Rewording[];
  /** Tools that came, went or moved, and schemas that changed shape. One sentence for each. */
  reshaped: string[];
}

function textsOf({ instructions = '', tools }: Catalogue): Map<string, string> {
  const texts = new Map([['(instructions)', instructions]]);
  for (const tool of tools) {
    texts.set(tool.name, tool.description);
    for (const { path, description } of parametersOf(tool)) {
      texts.set(`${tool.name}.${path}`, description);
    }
  }
  return texts;
}

function withoutWords({ tools }: Catalogue): ModelRequest {
  const dropText = (key: string, value: unknown): unknown =>
    key === 'description' && typeof value === 'string' ? undefined : value;
  return { prompt: [], tools: JSON.parse(JSON.stringify(tools, dropText)) };
}

export function wordingChanges(before: Catalogue, after: Catalogue): WordingChanges {
  const old = textsOf(before);
  const reworded = [...textsOf(after)].flatMap(([where, text]): Rewording[] => {
    const was = old.get(where) ?? text;
    return was === text ? [] : [{ where, before: was, after: text }];
  });
  return { reworded, reshaped: describeChanges(withoutWords(before), withoutWords(after)) };
}
