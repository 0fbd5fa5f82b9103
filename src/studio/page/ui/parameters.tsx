import type { JSX } from 'preact';
import { asText, isRecord } from '../../../base/json.ts';
import type { ToolSpec } from '../../../model/request.ts';

export interface ShownParameter {
  name: string;
  type: string;
  isRequired: boolean;
  members?: string[];
  description?: string;
}

export function shownParametersOf({ inputSchema }: ToolSpec): ShownParameter[] {
  return Object.entries(inputSchema.properties ?? {}).map(([name, given]) => {
    const schema = isRecord(given) ? given : {};
    const members = Array.isArray(schema.enum) ? schema.enum.map(asText) : undefined;
    return {
      name,
      type: members?.join(' | ') ?? [schema.type ?? 'any'].flat().join(' | '),
      isRequired: Array.isArray(inputSchema.required) && inputSchema.required.includes(name),
      members,
      description: typeof schema.description === 'string' ? schema.description : undefined,
    };
  });
}

export function Parameters({ tool }: { tool: ToolSpec }): JSX.Element {
  return (
    <ul class="parameters" aria-label="Parameters">
      {shownParametersOf(tool).map(({ name, type, isRequired, description }) => (
        <li key={name} class={description ? 'described' : undefined}>
          <code>
            <b>{isRequired ? name : `${name}?`}</b> {type}
          </code>
          {description}
        </li>
      ))}
    </ul>
  );
}
