// What the model is asked. Each prompt is short and has a worked example, for the sake of small models.
import { isRecord } from '../../base/json.ts';
import type { CallOptions } from '../../model/define-model.ts';
import type { LabTool } from '../tools/lab-tool.ts';

export type DraftKind = 'direct' | 'indirect' | 'near miss' | 'no tool';

export interface Assignment {
  kind: DraftKind;
  /** The label of the requests that it yields. */
  tool?: LabTool;
  wanted: number;
  example: CallOptions['prompt'];
  question: string;
}

export const DRAFTING_INSTRUCTIONS =
  'You write messages that people type to a chat assistant. Write one message on each line, and nothing else.';

const LONGEST_DESCRIPTION = 400;
const MOST_TOOLS_LISTED = 12;

const SAMPLE: LabTool = {
  name: 'bookPianoTuner',
  description: 'Books a piano tuner for a day.',
  inputSchema: { properties: { day: {} }, required: ['day'] },
};
const SAMPLE_RIVAL: LabTool = {
  name: 'getTuningPrice',
  description: 'Gives the price of tuning a piano.',
  inputSchema: {},
};
const SAMPLE_REPLIES: Record<DraftKind, string[]> = {
  direct: ['Book me a piano tuner for Friday', 'can I get my piano tuned on 3 May?'],
  indirect: [
    'My upright sounds awful. Could someone come by on Monday?',
    'half the keys are flat and I have a recital, send somebody tomorrow',
  ],
  'near miss': [
    "The price of tuning is fine, so let's do Tuesday",
    'whatever it costs, I need the piano tuned on 9 June',
  ],
  'no tool': ['Thanks, that was quick!', 'Who invented the piano?'],
};

/** A small model may hand the example back. */
export const SAMPLE_REQUESTS: string[] = Object.values(SAMPLE_REPLIES).flat();

function jobOf({ name, description }: LabTool): string {
  return description.replace(/\s+/g, ' ').trim().slice(0, LONGEST_DESCRIPTION) || name;
}

/** A request without the values that a tool requires would get a question back, and no call. */
function valuesFor({ inputSchema: { properties = {}, required = [] } }: LabTool): string {
  const values = required.map((key: string) => {
    const schema = properties[key];
    const hint = isRecord(schema) ? (schema.enum ?? schema.description) : undefined;
    return hint ? `${key} (${String(hint).slice(0, 80)})` : key;
  });
  return values.length > 0 ? `\nEach message gives a made-up value for: ${values.join(', ')}.` : '';
}

function questionFor(kind: DraftKind, wanted: number, tools: LabTool[]): string {
  const [tool = SAMPLE, rival = SAMPLE_RIVAL] = tools;
  if (kind === 'no tool') {
    const jobs = tools.slice(0, MOST_TOOLS_LISTED).map((each) => `- ${jobOf(each).slice(0, 100)}`);
    return `The assistant can do this:\n${jobs.join('\n')}\nWrite ${wanted} messages that need none of that: thanks, small talk or general knowledge.`;
  }
  const task = {
    direct: 'that ask for it plainly',
    indirect: "that need it, but only tell of the person's situation, in other words than those",
    'near miss': `that need it, though they mention something from this other job: ${jobOf(rival)}`,
  }[kind];
  return `The assistant can do this (${tool.name}): ${jobOf(tool)}\nWrite ${wanted} messages ${task}${task.endsWith('.') ? '' : '.'}${valuesFor(tool)}`;
}

/** `tools` holds the tool and then its rival. For requests that need no tool, it holds them all. */
export function assignment(kind: DraftKind, wanted: number, tools: LabTool[]): Assignment {
  const replies = SAMPLE_REPLIES[kind];
  const asked = questionFor(kind, replies.length, [SAMPLE, SAMPLE_RIVAL]);
  return {
    kind,
    tool: kind === 'no tool' ? undefined : tools[0],
    wanted,
    example: [
      { role: 'user', content: [{ type: 'text', text: asked }] },
      { role: 'assistant', content: [{ type: 'text', text: replies.join('\n') }] },
    ],
    // One more than is wanted, since some will be dropped.
    question: questionFor(kind, wanted + 1, tools),
  };
}
