import { sortedJson } from '../base/json.ts';
import { shorten } from '../base/phrases.ts';
import type { ModelRequest, ToolSpec } from '../model/request.ts';
import { instructionsOf, messagesOf } from '../model/request.ts';

function change(what: string, before: string, after: string): string[] {
  if (before === after) return [];
  // Two long texts are shown from where they part.
  let same = 0;
  while (before[same] === after[same]) same++;
  const from = same > 120 ? same - 40 : 0;
  const quote = (text: string): string =>
    text ? `"${from ? '…' : ''}${shorten(text.slice(from), 160)}"` : 'blank';
  return [`${what} was ${quote(before)} and is now ${quote(after)}`];
}

function toolChanges(before: ToolSpec[], after: ToolSpec[]): string[] {
  const oldByName = new Map(before.map((tool) => [tool.name, tool]));
  const names = new Set(after.map(({ name }) => name));
  const changes = after.flatMap((tool) => {
    const old = oldByName.get(tool.name);
    if (!old) return [`${tool.name} is a new tool`];
    const sameSchema = JSON.stringify(old.inputSchema) === JSON.stringify(tool.inputSchema);
    return [
      ...change(`${tool.name}'s description`, old.description, tool.description),
      ...(sameSchema ? [] : [`${tool.name}'s schema changed`]),
    ];
  });
  const gone = before.filter(({ name }) => !names.has(name));
  changes.push(...gone.map(({ name }) => `${name} is gone`));
  const isReordered =
    changes.length === 0 && before.some(({ name }, index) => after[index]?.name !== name);
  return isReordered ? ['the tools are in another order'] : changes;
}

function settingChanges(before: ModelRequest, after: ModelRequest): string[] {
  const names = Object.keys({ ...before, ...after }).filter(
    (name) => name !== 'prompt' && name !== 'tools',
  );
  return names.flatMap((name) => {
    const [was, is] = [before, after].map((request) => sortedJson(Object(request)[name]));
    const shown = (json = ''): string => (json === 'null' ? 'not set' : shorten(json, 160));
    return was === is ? [] : `the setting ${name} was ${shown(was)} and is now ${shown(is)}`;
  });
}

/** What a model would read differently in two requests, one sentence for each difference. */
export function describeChanges(before: ModelRequest, after: ModelRequest): string[] {
  const [was = [], is = []] = [before, after].map((request) =>
    messagesOf(request).filter(({ role }) => role !== 'system'),
  );
  const messages = Array.from({ length: Math.max(was.length, is.length) }, (_, index) => {
    const { role, tool } = is[index] ?? was[index] ?? {};
    const what =
      index === 0
        ? 'the question'
        : role === 'tool-result'
          ? `${tool}'s result`
          : `message ${index + 1}`;
    return change(what, was[index]?.text ?? '', is[index]?.text ?? '');
  });
  return [
    ...change('the text of the instructions', instructionsOf(before), instructionsOf(after)),
    ...toolChanges(before.tools, after.tools),
    ...messages.flat(),
    ...settingChanges(before, after),
  ];
}
