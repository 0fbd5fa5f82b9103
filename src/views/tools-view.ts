import { isRecord } from '../base/json.ts';
import { neutralName } from '../model/hide-names.ts';
import type { ModelRequest, ToolSpec } from '../model/request.ts';
import { instructionsOf } from '../model/request.ts';
import { color, labelled, paragraph } from './terminal/text.ts';

function renderTool({ name, description, inputSchema }: ToolSpec, shownAs = name): string[] {
  const properties = Object.entries(inputSchema.properties ?? {}).map(([key, schema]) => ({
    key: inputSchema.required?.includes(key) ? key : `${key}?`,
    schema: isRecord(schema) ? schema : {},
  }));
  const parameters = properties.map(({ key, schema }) => {
    const members = Array.isArray(schema.enum)
      ? schema.enum.map((member) => JSON.stringify(member))
      : undefined;
    return `${key}: ${members?.join(' | ') ?? schema.type ?? 'any'}`;
  });
  const alias = shownAs === name ? '' : `  [your ${name}]`;
  return [
    paragraph(`${shownAs}(${parameters.join(', ')})${alias}`, { lead: '  ', paint: color.cyan }),
    description.trim()
      ? paragraph(description, { lead: '    ' })
      : color.yellow('    ! blank description'),
    ...properties
      .filter(({ schema }) => schema.description)
      .map(({ key, schema }) =>
        paragraph(`${key}: ${schema.description}`, { lead: '    ', paint: color.dim }),
      ),
  ];
}

export function renderTools(tools: ToolSpec[], namesHidden = false): string {
  return tools
    .flatMap((tool, index) => renderTool(tool, namesHidden ? neutralName(index) : undefined))
    .join('\n');
}

/** The instructions and the tools of a request. */
export function renderAgent(request: ModelRequest, namesHidden: boolean): string {
  const instructions = instructionsOf(request);
  const lines = [
    labelled('Instructions', instructions || '(none)', instructions ? undefined : color.yellow),
  ];
  if (request.tools.length > 0) {
    lines.push(
      '',
      color.bold('Tools, as the model got them'),
      renderTools(request.tools, namesHidden),
    );
  }
  return lines.join('\n');
}
