// What a person types to narrow lint: providers, and rules to turn off.
import { InputError } from '../base/errors.ts';
import { didYouMean } from '../base/nearest.ts';
import { type Finding, RULES, type Rule } from './finding.ts';
import { LINT_PROVIDERS, type Provider } from './providers.ts';

/** A rule that is turned off, for one tool or for all. */
export interface Exemption {
  rule: Rule;
  tool?: string;
}

function itemsOf(values: string[]): string[] {
  return values.flatMap((value) => value.split(',')).map((item) => item.trim());
}

function oneOf<Name extends string>(typed: string, names: readonly Name[], flag: string): Name {
  const name = names.find((each) => each === typed.toLowerCase());
  if (name) return name;
  throw new InputError(
    `${flag} does not know "${typed}".`,
    `${didYouMean(typed, names)}The choices are ${names.join(', ')}.`,
  );
}

export function readProviders(values: string[]): Provider[] {
  const named = itemsOf(values).map((item) =>
    oneOf(item.replace(/^google$/i, 'gemini'), LINT_PROVIDERS, '--provider'),
  );
  return LINT_PROVIDERS.filter((provider) => named.includes(provider));
}

export function readExemptions(values: string[]): Exemption[] {
  return itemsOf(values).map((item) => {
    const [rule = '', tool] = item.split(/:(.*)/s);
    return { rule: oneOf(rule, RULES, '--off'), tool };
  });
}

/** Either tool of a pair may be named. */
export function exempts({ rule, tool }: Exemption, finding: Finding): boolean {
  return (
    rule === finding.rule && (tool === undefined || [finding.tool, finding.other].includes(tool))
  );
}
