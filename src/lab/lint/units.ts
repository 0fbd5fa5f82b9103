import type { LabTool } from '../tools/lab-tool.ts';
import type { Finding } from './finding.ts';
import { nameWords, type SchemaParameter } from './parameters.ts';

interface Dimension {
  /** The last word of a parameter's name. */
  names: RegExp;
  units: RegExp;
  example: string;
}

const DIMENSIONS: Dimension[] = [
  {
    names: /\b(amount|price|cost|fee|fare|budget|salary|refund|balance|total|payment)$/,
    units:
      /\p{Sc}|\b(usd|eur|gbp|inr|jpy|cad|aud|chf|cny|rs|dollars?|cents?|euros?|pounds?|pence|rupees?|paise|yen|currency|wei|satoshis?|credits|points|tokens)\b/iu,
    example: 'dollars',
  },
  {
    names: /\b(duration|timeout|delay|interval|ttl|wait)$/,
    units:
      /\b(ms|millis|(milli|micro|nano)?sec(ond)?s?|min(ute)?s|minute|h(ou)?rs?|days?|nights?|weeks?|months?|years?)\b/i,
    example: 'seconds',
  },
  {
    names: /\b(distance|radius|altitude|elevation)$/,
    units:
      /\b([ckm]?m|(centi|kilo|milli)?met(er|re)s?|miles?|feet|ft|inch(es)?|yards?|pixels?|px)\b/i,
    example: 'kilometres',
  },
  {
    names: /\b(weight|mass)$/,
    units: /\b([km]?g|(kilo|milli)?grams?|kilos?|pounds?|lbs?|ounces?|oz|tons?|tonnes?)\b/i,
    example: 'kilograms',
  },
  {
    names: /\btemperature$/,
    units: /°|\b(celsius|fahrenheit|kelvin|sampling|random\w*|creativ\w*)\b/i,
    example: 'degrees Celsius',
  },
];
const NEEDS_NO_UNIT = /\b(number of|how many|count|percent\w*|fraction|ratio|units?)\b|%/i;
const CARRIES_THE_UNIT = /currenc|unit/i;

export function lintUnit(tool: LabTool, parameter: SchemaParameter): Finding[] {
  const { path, name, description, types, schema, siblings } = parameter;
  const dimension = DIMENSIONS.find(({ names }) => names.test(name));
  const isNumber = types.includes('number') || types.includes('integer');
  if (!dimension || !isNumber || schema.enum || NEEDS_NO_UNIT.test(description)) return [];
  if (siblings.some((sibling) => CARRIES_THE_UNIT.test(sibling))) return [];
  const said = [nameWords(path), description, tool.description].join(' ');
  // "The amount in grams" has its unit, though it is no money.
  if (DIMENSIONS.some(({ units }) => units.test(description)) || dimension.units.test(said))
    return [];
  return [
    {
      rule: 'no-unit',
      level: 'warning',
      tool: tool.name,
      parameter: path,
      reason: `Nothing says what unit ${path} is in. A model passes on the number that it was told, in whatever unit that was.`,
      mend: `Take the unit that people speak in, and name it: "in ${dimension.example}". Convert in code.`,
    },
  ];
}
