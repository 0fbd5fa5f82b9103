import { isRecord } from '../base/json.ts';
import { count } from '../base/phrases.ts';
import type { LabTool } from '../tools/lab-tool.ts';
import type { Finding } from './finding.ts';
import { LIMITS_OF, type Provider, type ProviderLimits } from './providers.ts';

type Schema = Record<string, unknown>;
/** What one provider objects to. `what` ends the sentence "It rejects the request: …". */
type Objection = Pick<Finding, 'rule' | 'tool' | 'parameter' | 'mend'> & { what: string };

const AND = new Intl.ListFormat('en-GB');

/** Every schema inside another, with its dotted path. A `$ref` is not followed, so none can loop. */
function schemasIn(schema: unknown, path = ''): { path: string; schema: Schema }[] {
  if (!isRecord(schema)) return [];
  const named = [schema.properties, schema.$defs, schema.definitions]
    .filter(isRecord)
    .flatMap(Object.entries);
  const { items, prefixItems, additionalProperties, anyOf, oneOf, allOf } = schema;
  const unnamed = [items, prefixItems, additionalProperties, anyOf, oneOf, allOf].flat();
  return [
    { path, schema },
    ...named.flatMap(([key, inner]) => schemasIn(inner, path ? `${path}.${key}` : key)),
    ...unnamed.flatMap((inner) => schemasIn(inner, path)),
  ];
}

function faultInName(name: string, limits: ProviderLimits): string | undefined {
  const { badInName, longestName = Infinity } = limits;
  const bad = badInName?.exec(name);
  if (bad) return `the name ${bad.index === 0 ? 'begins with' : 'holds'} "${bad[0]}"`;
  return name.length > longestName ? `the name is over ${longestName} characters long` : undefined;
}

function faultInStrict({ properties, required, additionalProperties }: Schema): string | undefined {
  if (!isRecord(properties)) return undefined;
  const optional = Object.keys(properties).find((key) => ![required].flat().includes(key));
  if (optional) return `${optional} is optional`;
  return additionalProperties === false ? undefined : 'an object allows additional properties';
}

function* objectionsTo(
  { name: tool, inputSchema, strict }: LabTool,
  limits: ProviderLimits,
): Generator<Objection> {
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
    const inStrict = strict && limits.checksStrict && faultInStrict(schema);
    if (inStrict) {
      const mend =
        'Require every property, with .nullable() in place of .optional(), and set "additionalProperties": false. Or drop strict.';
      yield { rule: 'not-strict', tool, parameter, what: `it is strict, but ${inStrict}`, mend };
    }
  }
}

function objectionsToCount(offered: number, { mostTools = Infinity }: ProviderLimits): Objection[] {
  if (offered <= mostTools) return [];
  const what = `it offers ${count(offered, 'tool')}, and the limit is ${mostTools}`;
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
  offered: number,
): Finding[] {
  const found = new Map<string, { objection: Objection; by: Map<Provider, string> }>();
  for (const provider of providers) {
    const limits = LIMITS_OF[provider];
    const objections = tools.flatMap((tool) => [...objectionsTo(tool, limits)]);
    for (const objection of [...objectionsToCount(offered, limits), ...objections]) {
      const key = JSON.stringify([objection.rule, objection.tool, objection.parameter]);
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
