export interface Finding {
  rule: 'blank' | 'vague' | 'overlap' | 'no-unit' | 'no-enum' | 'silent-change' | 'ollama-drops';
  /** A note matters on one provider only, and does not fail the command. */
  level: 'warning' | 'note';
  tool: string;
  /** The other tool of a pair that overlaps. */
  other?: string;
  parameter?: string;
  reason: string;
  mend: string;
}
