import { EXIT, InputError } from '../../src/base/errors.ts';
import { shorten } from '../../src/base/phrases.ts';
import { findLesson } from '../../src/course/lesson-tools.ts';
import { createRouter, type Decision, RouterError } from '../../src/router/index.ts';
import { type LabTool, loadTools } from '../../src/tools/load-tools.ts';
import { renderEvidence } from '../../src/views/step-view.ts';
import { print, printJson } from '../../src/views/terminal/output.ts';
import { color, labelled, paragraph } from '../../src/views/terminal/text.ts';
import { defineCommand } from '../command.ts';

function decide(tools: LabTool[], request: string): Decision {
  try {
    return createRouter(tools).route(request);
  } catch (error) {
    if (!(error instanceof RouterError)) throw error;
    throw new InputError(error.message, 'The router cannot use these tools as they are.');
  }
}

function renderDecision(decision: Decision, request: string): string {
  const { status, tool, args, missing, question, tied, sharedWords, closest, confirm } = decision;
  const rows: [string, string | false | null][] = [
    ['Tool', tool],
    ['Arguments', tool && JSON.stringify(args)],
    ['Missing', missing.join(', ')],
    ['Question', question],
    ['Confirm', confirm && 'yes: this tool is not known to be read-only'],
    ['Tied', tied.join(', ')],
    ['They share', sharedWords.join(', ')],
    ['Closest', closest],
  ];
  const values = decision.evidence.values.map(({ parameter, text, start, end }) =>
    paragraph(`${parameter} is from "${text}", characters ${start + 1} to ${end}`, { lead: '  ' }),
  );
  return [
    labelled('Answered by', 'the offline router (word matching, not a language model)', color.cyan),
    labelled('Request', shorten(request, 400)),
    labelled('Status', status, status === 'decided' ? color.green : color.yellow),
    ...rows.flatMap(([label, text]) => (text ? labelled(label, text) : [])),
    '',
    color.bold('Evidence'),
    ...values,
    renderEvidence({ ...decision, question: null }),
  ].join('\n');
}

export default defineCommand(
  {
    name: 'route',
    summary:
      "Shows one decision of the word-matching router, with its evidence. TOOLS is a module, a JSON catalogue, an MCP server's URL or quoted command, or a lesson.",
    positionals: ['TOOLS', 'REQUEST'],
    flags: { json: { help: 'Print the decision as one JSON object' } },
    example: 'toolschool route tools.json "Where is order A-1042?"',
  },
  async ({ positionals: [source = '', request = ''], flags }) => {
    const decision = decide((await loadTools(source, findLesson)).tools, request);
    if (flags.json) printJson(decision);
    else print(renderDecision(decision, request));
    return EXIT.done; // A refusal is an answer too.
  },
);
