import { EXIT } from '../../src/base/errors.ts';
import { count } from '../../src/base/phrases.ts';
import { type Finding, lint } from '../../src/lab/lint.ts';
import { loadTools } from '../../src/lab/load-tools.ts';
import { print, printJson } from '../../src/views/terminal/output.ts';
import { color, paragraph } from '../../src/views/terminal/text.ts';
import { defineCommand } from '../command.ts';

function renderFinding({ rule, level, tool, reason, mend }: Finding): string {
  const [lead, paint] = level === 'warning' ? ['✗ ', color.red] : ['! ', color.yellow];
  return [
    paragraph(`${tool} [${rule}]`, { lead, paint }),
    paragraph(reason, { lead: '  ' }),
    paragraph(mend, { lead: '  Mend: ', paintLead: color.dim }),
    '',
  ].join('\n');
}

export default defineCommand(
  {
    name: 'lint',
    summary:
      "Finds wording and schemas that mislead, with no model. TOOLS is a module, a JSON catalogue, an MCP server's URL or quoted command, or a lesson.",
    positionals: ['TOOLS'],
    flags: { json: { help: 'Print the result as one JSON object' } },
    example: 'toolschool lint tools.ts',
  },
  async ({ positionals: [source = ''], flags }) => {
    const { tools } = await loadTools(source);
    const findings = lint(tools);
    const warnings = findings.filter(({ level }) => level === 'warning').length;
    const found = findings.length
      ? `${count(warnings, 'warning')} and ${count(findings.length - warnings, 'note')}`
      : 'Nothing found';
    const [lead, paint] = warnings > 0 ? ['✗ ', color.red] : ['✓ ', color.green];
    const total = paragraph(`${found} in ${count(tools.length, 'tool')}.`, { lead, paint });

    if (flags.json) printJson({ version: 1, tools: tools.length, findings });
    else print([...findings.map(renderFinding), total].join('\n'));
    return warnings > 0 ? EXIT.failed : EXIT.done;
  },
);
