import { isOllama } from '../model/connection.ts';
import { withNeutralNames } from '../model/hide-names.ts';
import { schemaOnOllama } from '../model/ollama/schema.ts';
import type { ToolSpec } from '../model/request.ts';
import type { Trace } from '../trace/trace.ts';
import { color, paragraph } from './terminal/text.ts';

function renderDropped(tools: ToolSpec[]): string[] {
  const rows = tools.flatMap(({ name, inputSchema }) => {
    const keywords = schemaOnOllama(inputSchema).dropped.map(({ parameter, keyword, value }) =>
      parameter ? `${parameter}.${keyword} = ${JSON.stringify(value)}` : keyword,
    );
    return keywords.length > 0 ? paragraph(`${name}: ${keywords.join(', ')}`, { lead: '  ' }) : [];
  });
  if (rows.length === 0) return [];
  const advice = 'If one of these states a rule, say the rule in a description too.';
  return [
    [
      color.bold('Schema keywords that Ollama drops before the model reads them'),
      ...rows,
      color.dim(`  ${advice}`),
    ].join('\n'),
  ];
}

/** `--raw`: each request's body, or the text that a local model read. Headers are left out, and a key is only ever in a header. */
export function renderRaw({ source, steps, namesHidden }: Trace): string {
  const requests = steps.map(({ wire, request }, index) => {
    if (wire?.text !== undefined) {
      const heading = `Request ${index + 1}: the very text that the model read`;
      return `${color.bold(heading)}\n${paragraph(wire.text, { lead: '  ' })}`;
    }
    const title = wire
      ? `POST ${wire.path}`
      : `as the SDK passed it to the model${source.kind === 'live' ? '' : '; nothing was sent'}`;
    const body = wire?.body ?? (namesHidden ? withNeutralNames(request) : request);
    const heading = paragraph(`Request ${index + 1}: ${title}`, { paint: color.bold });
    return `${heading}\n${paragraph(JSON.stringify(body, null, 2))}`;
  });
  const tools = new Map(
    steps.flatMap(({ request }) => request.tools).map((tool) => [tool.name, tool]),
  );
  const dropped = isOllama(source) ? renderDropped([...tools.values()]) : [];
  return [...requests, ...dropped].join('\n\n');
}
