import type { LabTool } from '../tools/lab-tool.ts';
import type { Finding } from './finding.ts';
import { nameWords, type SchemaParameter } from './parameters.ts';

interface Dimension {
  /** The last word of a parameter's name, apart from a bound such as "max". */
  names: RegExp;
  units: RegExp;
  /** Words around the parameter which show that its name means something else. */
  unless?: RegExp;
  example: string;
}

// A currency does not say whether 500 is five dollars or five hundred. A unit or a decimal does.
const MONEY: Dimension = {
  names: /\b(amount|price|cost|fee|fare|budget|salary|refund|balance|total|payment)$/,
  units:
    /\p{Sc}(?![a-z{])|\b(usd|eur|gbp|inr|jpy|cad|aud|chf|cny|rs|dollars?|cents?|euros?|pounds?|pence|rupees?|paise|yen|wei|satoshis?|lamports|micros|credits|points|tokens|decimals?|(minor|major|smallest|whole) (currency )?(units?|denomination)|in (the )?[\w' ]{0,20}currency)\b|\d\.\d\d\b/iu,
  example: 'dollars',
};
const ANY_AMOUNT: Dimension = { ...MONEY, example: '…' };
const DIMENSIONS: Dimension[] = [
  MONEY,
  {
    names: /\b(duration|timeout|delay|interval|ttl|wait)$/,
    units:
      /\b(ms|millis|(milli|micro|nano)?sec(ond)?s?|min(ute)?s|minute|h(ou)?rs?|days?|nights?|weeks?|months?|years?|frames|beats)\b/i,
    unless: /\b(recurr\w+|repeat\w*|frequency|confidence)\b/i,
    example: 'seconds',
  },
  {
    names: /\b(distance|radius|altitude|elevation)$/,
    units:
      /\b([ckm]?m|(centi|kilo|milli)?met(er|re)s?|miles?|feet|ft|inch(es)?|yards?|pixels?|px|degrees)\b/i,
    unless: /\b(border|corner|blur|shadow|chart|edit|vector|similarity|cosine)\b/i,
    example: 'kilometres',
  },
  {
    names: /\b(weight|mass)$/,
    units: /\b([km]?g|(kilo|milli)?grams?|kilos?|pounds?|lbs?|ounces?|oz|tons?|tonnes?)\b/i,
    unless:
      /\b(font|stroke|line|edge|score|relevance|rank\w*|priority|issue|dns|traffic|search)\b/i,
    example: 'kilograms',
  },
  {
    names: /\btemperature$/,
    units: /°|\b(celsius|fahrenheit|kelvin)\b/i,
    unless: /\b(sampling|random\w*|creativ\w*|model|llm|prompt|agent|chat|voice|generat\w+)\b/i,
    example: 'degrees Celsius',
  },
];
const BOUND = /( (min|max|minimum|maximum|limit|cap|value|from|to))+$/;
const SPEAKS_OF_MONEY =
  /\b(money|currency|pay\w*|spend\w*|price\w*|cost\w*|refund\w*|invoice\w*|charge\w*|bill\w*|account|transaction\w*|transfer\w*|order\w*|deposit\w*|withdraw\w*|budget\w*|expense\w*)\b/i;
const NEEDS_NO_UNIT =
  /\b(number of|how many|count|percent\w*|fraction|ratio|units?|between 0 and 1|id)\b|%/i;

/** `budget.max` is money as its parent is, and `price_min` as its first word is. */
function dimensionOf(
  { path, description }: SchemaParameter,
  around: string,
): Dimension | undefined {
  const subject = nameWords(path).replace(BOUND, '');
  const named = DIMENSIONS.find(({ names }) => names.test(subject));
  if (named?.unless?.test(around)) return undefined;
  // One can scroll by an amount, and count to a total.
  if (/\b(amount|total|balance)$/.test(subject) && !SPEAKS_OF_MONEY.test(around))
    return subject.endsWith('amount') && !/amount of/i.test(description) ? ANY_AMOUNT : undefined;
  const describesMoney =
    /^(the )?(\w+ )?(price|fee|amount (of money|to (pay|spend|charge|refund)))( (of|for|per|to)\b|\W*$)/i;
  return named ?? (describesMoney.test(description) ? MONEY : undefined);
}

export function lintUnit(tool: LabTool, parameter: SchemaParameter): Finding[] {
  const { path, description, parentDescription, types, schema, siblings } = parameter;
  const isNumber = types.includes('number') || types.includes('integer');
  const isShare = typeof schema.maximum === 'number' && schema.maximum <= 2;
  if (!isNumber || isShare || schema.enum || NEEDS_NO_UNIT.test(description)) return [];
  const keys = Object.keys(siblings);
  if (keys.some((key) => /unit|decimals|exponent|scale/i.test(key))) return [];
  const said = [nameWords(path), description, parentDescription, tool.description].join(' ');
  const hasCurrency = keys.some((key) => /currenc/i.test(key));
  const dimension = dimensionOf(
    parameter,
    `${nameWords(tool.name)} ${said} ${hasCurrency ? 'currency' : ''}`,
  );
  if (!dimension || dimension.units.test(said)) return [];
  // "The amount in grams" has its unit, though it is no money.
  if (DIMENSIONS.some(({ units }) => units.test(description))) return [];
  const reason =
    dimension === MONEY
      ? `Nothing gives the unit and scale of ${path}: 500 could be five dollars in cents, or five hundred.${hasCurrency ? ' A currency code does not settle that.' : ''}`
      : `Nothing says what unit ${path} is in.`;
  return [
    {
      rule: 'no-unit',
      level: 'warning',
      tool: tool.name,
      parameter: path,
      reason: `${reason} A model passes on the number that it was told, in whatever unit that was.`,
      mend: `Take the unit that people speak in, and name it: "in ${dimension.example}". Convert in code.`,
    },
  ];
}
