// Pure, so that the Studio's page can fill its cells.

import type { Case } from './case.ts';
import { type CaseField, NO_LABEL } from './fields.ts';
import { hasLabel, toolsOfLabel } from './label.ts';

type TaskField = 'never' | 'steps' | 'results';

export type Cells = Record<Exclude<CaseField, TaskField>, string> &
  Partial<Record<TaskField, string>>;

/** A case as the cells of a table. `rowChecker` reads them back. */
export function cellsOfCase(each: Case): Cells {
  const json = (value?: object): string => (value ? JSON.stringify(value) : '');
  const tools = each.calls || each.steps ? [] : toolsOfLabel(each).map((tool) => tool ?? 'none');
  return {
    request: each.request,
    tool: hasLabel(each) ? tools.join(' or ') : NO_LABEL,
    args: json(each.args),
    calls: json(each.calls),
    ask: each.ask ? 'yes' : '',
    history: json(each.history),
    ...(each.never && { never: each.never.join(', ') }),
    ...(each.steps && { steps: json(each.steps) }),
    ...(each.results && { results: json(each.results) }),
  };
}
