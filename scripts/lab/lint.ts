import { EXIT } from '../../src/base/errors.ts';
import { didYouMean } from '../../src/base/nearest.ts';
import { findLesson } from '../../src/course/lesson-tools.ts';
import { exempts, readExemptions, readProviders } from '../../src/lint/choices.ts';
import { lint } from '../../src/lint/lint.ts';
import { loadTools } from '../../src/tools/load-tools.ts';
import { note, print, printJson } from '../../src/views/terminal/output.ts';
import { defineCommand } from '../command.ts';
import { renderFindings } from './view/findings.ts';

export default defineCommand(
  {
    name: 'lint',
    summary:
      "Finds what a provider would reject, and wording that misleads, with no model. TOOLS is a module, a JSON catalogue, an MCP server's URL or quoted command, or a lesson. Give several to lint them as one list.",
    positionals: ['TOOLS...'],
    flags: {
      provider: {
        value: 'NAME',
        repeats: true,
        help: "Leave out other providers' rules: openai, anthropic, gemini or ollama",
      },
      off: { value: 'RULE[:TOOL]', repeats: true, help: 'Turn a rule off, for all tools or one' },
      json: { help: 'Print the result as one JSON object' },
    },
    example: 'toolschool lint tools.ts --provider openai --off overlap:findOrder',
  },
  async ({ positionals: sources, flags }) => {
    const providers = flags.provider && readProviders(flags.provider);
    const exemptions = readExemptions(flags.off ?? []);
    // A tool that had to be left out becomes a finding, so it needs no notice.
    const { tools, faults = [], deferred } = await loadTools(sources, findLesson, () => {});
    const all = lint(tools, { providers, faults, deferred });
    const findings = all.filter((finding) => !exemptions.some((each) => exempts(each, finding)));
    const turnedOff = all.length - findings.length;

    const names = tools.map(({ name }) => name);
    for (const exemption of exemptions) {
      const { rule, tool } = exemption;
      if (tool === undefined || all.some((finding) => exempts(exemption, finding))) continue;
      const why = names.includes(tool)
        ? 'The tool has no such finding.'
        : `There is no such tool. ${didYouMean(tool, names)}`;
      note(`--off ${rule}:${tool} turned nothing off. ${why}`);
    }

    if (flags.json) printJson({ version: 1, tools: tools.length, findings, turnedOff });
    else print(renderFindings(findings, { tools: tools.length, turnedOff }));
    return findings.some(({ level }) => level === 'warning') ? EXIT.failed : EXIT.done;
  },
);
