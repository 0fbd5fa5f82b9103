import { asText } from '../base/json.ts';
import { type DroppedKeyword, schemaOnOllama } from '../model/ollama/schema.ts';
import type { LabTool } from '../tools/lab-tool.ts';
import { mentions } from '../trace/provenance.ts';
import type { Finding } from './finding.ts';
import type { SchemaParameter } from './parameters.ts';

const BOUND = /^(exclusiveM|m)(in|ax)(imum|Length|Items)$|^multipleOf$/;
const DESCRIBES_A_FORM =
  /format|yyyy|hh:mm|\biso\b|e\.g|such as|like|example|digit|letter|uuid|\d/i;
const SELF_EVIDENT = /^(u?int|float|double|email|ur[il]|enum)/;
const STRUCTURE = /^(\$ref|oneOf|allOf|anyOf)$/;
const MOST_LISTED = 6;

/** Whether the loss can change a call. Most cannot, or the description already says the same. */
function matters({ keyword, value }: DroppedKeyword, description: string): boolean {
  if (STRUCTURE.test(keyword)) return true;
  if (keyword === 'pattern') return !DESCRIBES_A_FORM.test(description);
  if (keyword === 'format')
    return !SELF_EVIDENT.test(asText(value)) && !DESCRIBES_A_FORM.test(description);
  if (keyword === 'const') return !mentions(description, value);
  if (!BOUND.test(keyword) || typeof value !== 'number') return false;
  // zod bounds every integer by what JavaScript can hold, and "at least one" goes without saying.
  const isObvious =
    Math.abs(value) >= Number.MAX_SAFE_INTEGER ||
    value === 0 ||
    (value === 1 && keyword.startsWith('min'));
  return !isObvious && !mentions(description, value);
}

export function lintOllamaDrops(tool: LabTool, parameters: SchemaParameter[]): Finding[] {
  const descriptions = new Map(parameters.map(({ path, description }) => [path, description]));
  const lost = schemaOnOllama(tool.inputSchema).dropped.filter((dropped) =>
    matters(dropped, descriptions.get(dropped.parameter) ?? ''),
  );
  if (lost.length === 0) return [];
  const listed = lost.slice(0, MOST_LISTED).map(({ parameter, keyword, value }) => {
    const shown = typeof value === 'object' || keyword === 'pattern' ? '' : `: ${value}`;
    return `${parameter || 'the schema'} (${keyword}${shown})`;
  });
  const rest = lost.length > MOST_LISTED ? `, and ${lost.length - MOST_LISTED} more` : '';
  return [
    {
      rule: 'ollama-drops',
      level: 'note',
      tool: tool.name,
      parameter: lost[0]?.parameter || undefined,
      providers: ['ollama'],
      reason: `Ollama drops these before the model reads the schema: ${listed.join(', ')}${rest}.`,
      mend: lost.some(({ keyword }) => STRUCTURE.test(keyword))
        ? 'Write each parameter out in place, and put its limits into its description.'
        : "Keep the keyword, and say the same in the parameter's description.",
    },
  ];
}
