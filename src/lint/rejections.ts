import { isRecord } from '../base/json.ts';
import { count } from '../base/phrases.ts';
import type { LabTool } from '../tools/lab-tool.ts';
import type { Finding } from './finding.ts';
import { LIMITS_OF, type Provider, type ProviderLimits, type StrictLimits } from './providers.ts';
import { resolveRefs, type SchemaNode, schemasIn } from './resolve-refs.ts';

/** What one provider objects to. `what` ends the sentence "It rejects the request: …". */
type Objection = Pick<Finding, 'rule' | 'tool' | 'parameter' | 'mend'> & { what: string };

const AND = new Intl.ListFormat('en-GB');

function faultInName(name: string, limits: ProviderLimits): string | undefined {
  const { badInName, longestName = Infinity } = limits;
  const bad = badInName?.exec(name);
  if (bad) return `the name ${bad.index === 0 ? 'begins with' : 'holds'} "${bad[0]}"`;
  return name.length > longestName ? `the name is over ${longestName} characters long` : undefined;
}

/** What strict mode cannot take in one schema, each with its mend. */
function* faultsInStrict(schema: SchemaNode, limits: StrictLimits): Generator<[string, string]> {
  const { type, properties, required, additionalProperties, format, minItems } = schema;
  const keys = Object.keys(isRecord(properties) ? properties : {});
  const optional = keys.find((key) => ![required].flat().includes(key));
  if (optional && limits.requiresAll) {
    const mend = 'Require every property, with .nullable() in place of .optional().';
    yield [`leaves ${optional} optional`, mend];
  }
  if ((properties || [type].flat().includes('object')) && additionalProperties !== false) {
    const mend = 'Set "additionalProperties": false. For a map, use a list of keys with values.';
    yield ['allows additional properties', mend];
    return;
  }
  if (schema.oneOf && limits.badKeywords.test('oneOf')) {
    yield ['has a oneOf', 'Use anyOf, which z.union gives.'];
    return;
  }
  const bad = Object.keys(schema).filter((keyword) => limits.badKeywords.test(keyword));
  if (typeof format === 'string' && !limits.formats.test(format)) bad.push(`the format ${format}`);
  if (Number(minItems) > (limits.highestMinItems ?? Infinity)) bad.push(`minItems of ${minItems}`);
  if (bad.length > 0)
    yield [`has ${AND.format(bad)}`, 'Take that out, and say it in the description.'];
}

function* objectionsTo(
  { name: tool, inputSchema: written, strict }: LabTool,
  limits: ProviderLimits,
): Generator<Objection> {
  const { schema: inputSchema, isRecursive } = resolveRefs(written);
  const inName = faultInName(tool, limits);
  if (inName) {
    const mend = 'Begin with a letter, and use at most 64 letters, digits, "_" and "-".';
    yield { rule: 'bad-name', tool, what: inName, mend };
  }
  for (const parameter of Object.keys(inputSchema.properties ?? {})) {
    if (limits.parameterName?.test(parameter) ?? true) continue;
    const mend = 'Rename it, with at most 64 letters, digits, "_", "." and "-".';
    const what = `"${parameter}" is no valid name for a parameter`;
    yield { rule: 'bad-parameter-name', tool, parameter, what, mend };
  }
  const atRoot = limits.badAtRoot?.find((keyword) => keyword in inputSchema);
  if (atRoot) {
    const what = `the schema has ${atRoot.endsWith('Of') ? `a union (${atRoot})` : atRoot} at its root`;
    const mend = 'Put it under a property of one object, or make a tool of each branch.';
    yield { rule: 'root-union', tool, what, mend };
  }
  if (limits.needsProperties && !atRoot && !inputSchema.properties) {
    const mend = 'Add "properties": {}, even for a tool that takes nothing.';
    yield { rule: 'no-properties', tool, what: 'the schema has no "properties"', mend };
  }
  if (strict && isRecursive && limits.strict?.refusesRecursion) {
    const mend = 'Write out as many levels as it needs. Or drop strict.';
    yield { rule: 'not-strict', tool, what: 'it is strict, but its schema holds itself', mend };
  }
  for (const { path, schema } of schemasIn(inputSchema)) {
    const parameter = path || undefined;
    if (limits.needsItems && [schema.type].flat().includes('array') && !schema.items) {
      const mend = 'Say what it holds, such as "items": {"type": "string"}.';
      yield {
        rule: 'no-items',
        tool,
        parameter,
        what: `${path} is an array with no "items"`,
        mend,
      };
    }
    if (!strict || !limits.strict) continue;
    for (const [fault, mend] of faultsInStrict(schema, limits.strict)) {
      const what = `it is strict, but ${path || 'its input'} ${fault}`;
      yield { rule: 'not-strict', tool, parameter, what, mend: `${mend} Or drop strict.` };
    }
  }
}

function objectionsToCount(offered: number, noun: string, most = Infinity): Objection[] {
  if (offered <= most) return [];
  const what = `it offers ${count(offered, noun)}, and the limit is ${most}`;
  const mend = 'Offer fewer at a time, with activeTools, a tool search or several agents.';
  return [{ rule: 'too-many-tools', tool: '', what, mend }];
}

function sentenceOf(what: string, by: Provider[]): string {
  const who = AND.format(by.map((provider) => LIMITS_OF[provider].label));
  return `${who} ${by.length > 1 ? 'reject' : 'rejects'} the whole request: ${what}.`;
}

/** One finding for each thing to mend, which names every provider that objects to it. */
export function lintRejections(
  tools: LabTool[],
  providers: readonly Provider[],
  deferred: string[],
): Finding[] {
  const heldBack = new Set(deferred);
  const offered = tools.filter(({ name }) => !heldBack.has(name));
  const strictTools = offered.filter(({ strict }) => strict);
  const found = new Map<string, { objection: Objection; by: Map<Provider, string> }>();
  for (const provider of providers) {
    const limits = LIMITS_OF[provider];
    for (const objection of [
      ...objectionsToCount(offered.length, 'tool', limits.mostTools),
      ...objectionsToCount(strictTools.length, 'strict tool', limits.strict?.mostTools),
      ...tools.flatMap((tool) => [...objectionsTo(tool, limits)]),
    ]) {
      const key = JSON.stringify({ ...objection, what: undefined });
      const by = found.get(key)?.by ?? new Map();
      found.set(key, { objection, by: by.set(provider, objection.what) });
    }
  }
  return [...found.values()].map(({ objection: { rule, tool, parameter, mend }, by }) => {
    const providers = [...by.keys()];
    const reason = [...new Set(by.values())]
      .map((what) =>
        sentenceOf(
          what,
          providers.filter((each) => by.get(each) === what),
        ),
      )
      .join(' ');
    return { rule, level: 'warning', tool, parameter, providers, reason, mend };
  });
}
