import { type Unit, unitsIn } from '../arguments/units.ts';
import { stemsOf } from '../text/words.ts';
import type { Tool } from './catalogue.ts';
import { type Kind, kindOf, type Side, sideOf } from './parameter-kind.ts';
import { type KnownValue, readKnownValues } from './read-known-values.ts';
import type { Schema } from './resolve-schema.ts';

export interface Parameter {
  tool: Tool;
  /** `address.city` for a nested one. */
  name: string;
  path: string[];
  /** The name with its number taken out, so the same for `team1` and `team2`. */
  family: string;
  /** Needed whenever the object that holds it is given. */
  requiredInParent: boolean;
  /** Needed in every call. */
  required: boolean;
  kind: Kind;
  /** A boolean, or an enum that stands in for one. */
  isFlag: boolean;
  side: Side | undefined;
  /** For a list, `kind` and `schema` describe one item. */
  list: Schema | undefined;
  schema: Schema;
  description: string;
  nameStems: string[];
  descriptionStems: Set<string>;
  known: KnownValue[];
  units: Unit[];
}

/** Lists the values that a tool takes, with nested objects flattened. */
export function readParameters(
  tool: Tool,
  parent: Schema,
  above: string[] = [],
  needed = true,
): Parameter[] {
  return [...(parent.properties ?? [])].flatMap(([key, property]) => {
    const path = [...above, key];
    const requiredInParent = parent.required?.includes(key) ?? false;
    const required = needed && requiredInParent;
    if (property.properties?.size) return readParameters(tool, property, path, required);
    const list = property.type === 'array' ? property : undefined;
    const description = property.description ?? '';
    const schema = list ? { description, ...list.items } : property;
    const isDate = /^(?:from|to|start|end|since|until)$/.test(key) && speaksOfTime(tool);
    const found = kindOf(key, schema);
    const kind = found === 'string' && isDate ? 'date' : found;
    const nameStems = stemsOf(key);
    return {
      tool,
      name: path.join('.'),
      path,
      family: path.join('.').replace(/\d+/, '#'),
      requiredInParent,
      required,
      kind,
      isFlag: kind === 'boolean' || !!schema.enum?.some((member) => /^true$/i.test(`${member}`)),
      side: sideOf(key),
      list,
      schema,
      description,
      nameStems: nameStems.length > 0 ? nameStems : [key.toLowerCase()],
      descriptionStems: new Set(stemsOf(description)),
      known: readKnownValues(kind, schema, description, nameStems),
      units: kind === 'number' ? unitsIn(`${key} ${description}`) : [],
    };
  });
}

const OF_TIME = stemsOf('calendar date day leave period schedule week month absence stay');
const OF_TRAVEL = stemsOf('city airport station flight train bus route place currency');

/** A bare `from` and `to` could be anything. In a tool that speaks of time they are dates. */
function speaksOfTime({ wording }: Tool): boolean {
  return OF_TIME.some((stem) => wording.has(stem)) && !OF_TRAVEL.some((stem) => wording.has(stem));
}
