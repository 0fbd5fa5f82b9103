export type CaseField = 'request' | 'tool' | 'args';

/** A case as its file had it, before any check. */
export interface CaseRow extends Partial<Record<CaseField, unknown>> {
  /** Where to look, such as "line 4". */
  place: string;
  /** The keys of a case in JSON or YAML. */
  keys?: string[];
}

const SPELLINGS: Record<CaseField, string[]> = {
  request: ['request', 'requests', 'question', 'query', 'prompt'],
  tool: ['tool', 'toolname', 'expectedtool', 'expected'],
  args: ['args', 'arguments', 'expectedargs', 'expectedarguments', 'arg', 'params', 'parameters'],
};

/** Which of a header's names, or an object's keys, holds each field. -1 stands for none. */
export function findFields(names: string[]): Record<CaseField, number> {
  const bare = names.map(bareName);
  const indexOf = (field: CaseField): number =>
    bare.indexOf(SPELLINGS[field].find((spelling) => bare.includes(spelling)) ?? field);
  return { request: indexOf('request'), tool: indexOf('tool'), args: indexOf('args') };
}

export function bareName(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, '');
}

/** A spreadsheet would run a cell that begins like this, unless an apostrophe comes first. */
export const LIKE_A_FORMULA = /^'*\s*[=+\-@]/;
