// A trace records more than a model's calls. What surrounds them holds a last answer, or the steps
// run together, and either would give a wrong label.
import { isRecord } from '../../base/json.ts';

type Kind = 'model call' | 'tool' | 'other';

const OTHER_OBSERVATION = /^(SPAN|EVENT|AGENT|CHAIN|RETRIEVER|EVALUATOR|EMBEDDING|GUARDRAIL)$/;
const MODEL_OPERATION = /^(chat|generate_content|text_completion)$/;

function itemsAt(value: unknown, key: string): unknown[] {
  const items = Object(value)[key];
  return Array.isArray(items) ? items : [];
}

/** OpenTelemetry's own JSON wraps each value in its type: `{ "stringValue": "Oslo" }`. */
function plainValue(typed: unknown): unknown {
  const { arrayValue, kvlistValue, ...scalar } = Object(typed);
  if (arrayValue) return itemsAt(arrayValue, 'values').map(plainValue);
  if (kvlistValue) return plainFields(itemsAt(kvlistValue, 'values'));
  return scalar.intValue === undefined ? Object.values(scalar)[0] : Number(scalar.intValue);
}

function plainFields(pairs: unknown[]): Record<string, unknown> {
  return Object.fromEntries(pairs.map(Object).map(({ key, value }) => [key, plainValue(value)]));
}

/** An OpenTelemetry export holds many spans. Any other record stands for itself. */
function partsOf(value: unknown): unknown[] {
  if (!isRecord(value)) return [value];
  if (value.resourceSpans) return itemsAt(value, 'resourceSpans').flatMap(partsOf);
  if (value.scopeSpans) {
    return itemsAt(value, 'scopeSpans')
      .flatMap((scope) => itemsAt(scope, 'spans'))
      .map((span) => ({ type: 'SPAN', attributes: plainFields(itemsAt(span, 'attributes')) }));
  }
  return [value];
}

/** Nothing for a record that is no part of a trace. */
function kindOf(value: unknown): Kind | undefined {
  const { type, observations, attributes } = Object(value);
  const operation = attributes?.['gen_ai.operation.name'];
  if (type === 'GENERATION' || MODEL_OPERATION.test(operation)) return 'model call';
  if (type === 'TOOL' || operation === 'execute_tool') return 'tool';
  const isOther = operation || Array.isArray(observations) || OTHER_OBSERVATION.test(type);
  return isOther ? 'other' : undefined;
}

/** Of a trace, the model's own calls. Where it has none, only the requests are known. */
export function modelCallsIn<Item extends { value: unknown }>(records: Item[]): Item[] {
  const isModelCall = (value: unknown): boolean => kindOf(value) === 'model call';
  const all = records.flatMap((each) => partsOf(each.value).map((value) => ({ ...each, value })));
  const hasModelCalls = all.some(({ value }) => isModelCall(value));
  return all.flatMap((record) => {
    const kind = kindOf(record.value);
    if (!kind || kind === 'model call') return record;
    const inner = itemsAt(record.value, 'observations').filter(isModelCall);
    if (inner.length > 0) return inner.map((value) => ({ ...record, value }));
    if (hasModelCalls || kind === 'tool') return [];
    const { attributes, input = attributes?.['gen_ai.input.messages'] } = Object(record.value);
    return { ...record, value: { input } };
  });
}
