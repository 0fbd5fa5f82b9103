import { isRecord } from '../base/json.ts';

type Schema = Record<string, unknown>;

/** What a tool's schema allows at one place in its input. It has no forms where the schema is silent. */
export interface Shape {
  root: unknown;
  forms: Schema[];
}

function formsOf(node: unknown, root: unknown, seen = new Set<unknown>()): Schema[] {
  if (!isRecord(node) || seen.has(node)) return [];
  seen.add(node);
  const path = typeof node.$ref === 'string' ? node.$ref.split('/').slice(1) : undefined;
  const target = path?.reduce((outer, key) => Object(outer)[key], root);
  const inner = [target, node.anyOf, node.oneOf, node.allOf].flat().filter(isRecord);
  const own = inner.length === 0 || node.type || node.properties ? [node] : [];
  return [...own, ...inner.flatMap((each) => formsOf(each, root, seen))];
}

export function shapeOf(schema?: unknown): Shape {
  return { root: schema, forms: formsOf(schema, schema) };
}

/** The shape of an object's property, or of a list's item. */
export function shapeAt({ root, forms }: Shape, key: string | number): Shape {
  const nodes = forms.map((form) =>
    typeof key === 'number'
      ? (Object(form.prefixItems ?? form.items)[key] ?? form.items)
      : (Object(form.properties)[key] ?? form.additionalProperties),
  );
  return { root, forms: nodes.flatMap((node) => formsOf(node, root)) };
}

export function namesKey({ forms }: Shape, key: string): boolean {
  return forms.some(({ properties }) => Object.hasOwn(Object(properties), key));
}

function isObjectForm({ type }: Schema): boolean {
  return [type].flat().includes('object');
}

/** An object whose keys are the caller's to choose. */
export function takesAnyKey({ forms }: Shape): boolean {
  return forms.some(
    (form) => isObjectForm(form) && (form.additionalProperties ?? !form.properties),
  );
}

export function refusesObjects({ forms }: Shape): boolean {
  return forms.length > 0 && forms.every((form) => (form.type || form.enum) && !isObjectForm(form));
}
