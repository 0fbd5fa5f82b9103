import type { Mention } from '../mentions/mention.ts';
import type { Parameter } from '../tools/parameters.ts';
import type { Span, Value } from '../types.ts';

/** A proposal that a stretch of the request is the value of a parameter. */
export interface Candidate extends Span {
  parameter: Parameter;
  value: Value;
  /** How the value was recognised. `known` is a value that the schema spells out. */
  source: Mention['kind'] | 'known' | 'flag';
  /** The higher, the surer. */
  score: number;
}

/** The score of a candidate that may never be chosen. It shows only that the user spoke of it. */
export const RULED_OUT: number = -Infinity;
