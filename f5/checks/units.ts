// Which unit a tool's words ask the model for.
import { isRecord } from '../../src/base/json.ts';
import type { ToolSpec } from '../../src/model/request.ts';

const RUPEES = /rupee|\bRs\b|\bINR\b|₹/i;
const PAISE = /\bpais[ae]s?\b/i;
const DENIAL = /\b(?:not|never|no need|rather than|instead of|without)\b.*|n['’]t\b.*/i;
/** What becomes of the amount afterwards, or how to write its fraction, asks nothing of a model. */
const ASIDE =
  /\b(shop|ledger|code|we|internally|automatically|convert(s|ed)|multiplie[sd]|decimals?|fractions?)\b/i;
const ASKS_FOR_SUM = /\bin pais[ae]|\bto pais[ae]|\b(multiply|times 100)/i;

/** The tool's description, and those of its parameters. A parameter's name is not among them. */
function clausesOf({ description, inputSchema }: ToolSpec): string[] {
  const parameters = Object.values(inputSchema.properties ?? {});
  return [description, ...parameters.map((each) => (isRecord(each) && each.description) || '')]
    .flatMap((text) => String(text).split(/[.,;:()\n]|\b(?:but|so)\b/))
    .map((clause) => clause.replace(DENIAL, ''));
}

export function asksForPaise(tool: ToolSpec): boolean {
  const clauses = clausesOf(tool);
  const asks = (clause: string): boolean =>
    ASKS_FOR_SUM.test(clause) || (PAISE.test(clause) && !RUPEES.test(clause));
  const namesRupees = clauses.some((clause) => RUPEES.test(clause));
  return clauses.some((clause) => asks(clause) && !(namesRupees && ASIDE.test(clause)));
}

export function asksForRupees(tool: ToolSpec): boolean {
  return clausesOf(tool).some((clause) => RUPEES.test(clause)) && !asksForPaise(tool);
}
