import type { LabTool } from '../../tools/lab-tool.ts';
import type { Case } from '../case.ts';

/** Rows to fill in. The lab refuses a blank request, so each says what belongs there. */
export function skeletonFor(tools: LabTool[]): Case[] {
  return [
    ...tools.flatMap(({ name: tool }) => [
      { request: `TODO: ask plainly for what ${tool} does`, tool },
      { request: `TODO: need ${tool}, in words that its description lacks`, tool },
    ]),
    { request: 'TODO: say something that needs no tool', tool: null },
  ];
}
