import type { Provider } from './providers.ts';

export const RULES = [
  'invalid-schema',
  'bad-name',
  'bad-parameter-name',
  'root-union',
  'no-properties',
  'no-items',
  'not-strict',
  'too-many-tools',
  'unreadable',
  'shared-name',
  'blank',
  'vague',
  'overlap',
  'claims-everything',
  'gives-orders',
  'missing-tool',
  'deprecated',
  'silent-change',
  'no-unit',
  'no-enum',
  'ollama-drops',
] as const;

export type Rule = (typeof RULES)[number];

export interface Finding {
  rule: Rule;
  /** A note does not fail the command. */
  level: 'warning' | 'note';
  /** Empty when the finding is about the whole list. */
  tool: string;
  /** The other tool of a pair that overlaps, or the one that is missing. */
  other?: string;
  parameter?: string;
  /** The providers that it concerns, when it does not concern all. */
  providers?: Provider[];
  reason: string;
  mend: string;
}
