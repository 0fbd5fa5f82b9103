// A small stand-in for a tracing service's page. It reads only the file, as such a service would.
import { existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import {
  asText,
  color,
  EXIT,
  InputError,
  note,
  paragraph,
  print,
  shorten,
  shortPath,
  tryParseJson,
} from '../../src/course/kit.ts';
import { SPANS_FILE } from '../kit/spans.ts';

const spanSchema = z.object({
  traceId: z.string(),
  spanId: z.string(),
  parentSpanId: z.string().optional(),
  name: z.string(),
  startTimeUnixNano: z.coerce.number(),
  endTimeUnixNano: z.coerce.number(),
  attributes: z.array(z.object({ key: z.string(), value: z.record(z.string(), z.unknown()) })),
  status: z.object({ message: z.string().optional() }),
});
const scopes = z.array(z.object({ spans: z.array(spanSchema) }));
const lineSchema = z.object({ resourceSpans: z.array(z.object({ scopeSpans: scopes })) });
type Span = z.infer<typeof spanSchema>;

function readSpans(): Span[] {
  const lines = existsSync(SPANS_FILE) ? readFileSync(SPANS_FILE, 'utf8').split('\n') : [];
  return lines.flatMap((line, index) => {
    const { data } = lineSchema.safeParse(tryParseJson(line));
    if (!data && line.trim()) note(`Line ${index + 1} holds no span, and is left out.`);
    return (
      data?.resourceSpans.flatMap((each) => each.scopeSpans.flatMap(({ spans }) => spans)) ?? []
    );
  });
}

/** An attribute is text, so a list is kept in it as JSON. */
function listIn(json: string): Record<string, unknown>[] {
  return [tryParseJson(json) ?? []].flat().map(Object);
}

function lastMessageIn(json: string): string {
  return [listIn(json).at(-1)?.parts ?? []]
    .flat()
    .map(Object)
    .map((part) =>
      part.type === 'tool_call'
        ? `${part.name} ${asText(part.arguments)}`
        : asText(part.content ?? part.response ?? ''),
    )
    .join(' ');
}

const namesIn = (json: string): string =>
  listIn(json)
    .map(({ name }) => name)
    .join(', ');

const SHOWN: Record<string, (value: string) => string> = {
  'gen_ai.tool.definitions': namesIn,
  'gen_ai.input.messages': lastMessageIn,
  'gen_ai.output.messages': lastMessageIn,
  'gen_ai.tool.call.arguments': String,
  'gen_ai.tool.call.result': String,
};

function printTree(span: Span, all: Span[], indent = ''): void {
  const ms = Math.round((span.endTimeUnixNano - span.startTimeUnixNano) / 1e6);
  print(paragraph(`${span.name} · ${ms} ms`, { lead: indent, paint: color.bold }));
  const show = (key: string, text: string): void =>
    print(paragraph(shorten(text, 200), { lead: `${indent}  ${key} `, paintLead: color.dim }));
  for (const [key, read] of Object.entries(SHOWN)) {
    const value = span.attributes.find((each) => each.key === key)?.value.stringValue;
    if (typeof value === 'string') show(key.replace('gen_ai.', ''), read(value));
  }
  if (span.status.message) show('error', span.status.message);
  for (const child of all.filter(({ parentSpanId }) => parentSpanId === span.spanId))
    printTree(child, all, `${indent}  `);
}

export function showNewestTrace(): number {
  const spans = readSpans();
  // A span is written when it ends, so the root of a trace comes after the rest of it.
  const root = spans.findLast(({ parentSpanId }) => !parentSpanId);
  if (!root) {
    throw new InputError(
      `There is no trace in ${shortPath(SPANS_FILE)}.`,
      'Do TODO 1, and then: npm run s9. If you have named a collector, the spans are there.',
    );
  }
  print(
    paragraph(`The newest trace in ${shortPath(SPANS_FILE)}.`),
    paragraph('Of each list of messages, only the last is shown.'),
    '',
  );
  printTree(
    root,
    spans.filter(({ traceId }) => traceId === root.traceId),
  );
  return EXIT.done;
}
