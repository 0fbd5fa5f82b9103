// What the model is asked. Each prompt is short and has a worked example, for the sake of small models.
import { isRecord } from '../../base/json.ts';
import type { CallOptions } from '../../model/define-model.ts';
import type { LabTool } from '../../tools/lab-tool.ts';

export type DraftKind = 'direct' | 'indirect' | 'near miss' | 'no tool';

export interface Assignment {
  kind: DraftKind;
  /** The label of the requests that it yields. */
  tool?: LabTool;
  wanted: number;
  example: CallOptions['prompt'];
  question: string;
}

const LONGEST_DESCRIPTION = 400;
const MOST_TOOLS_LISTED = 12;

const SAMPLE: LabTool = {
  name: 'getTuningPrice',
  description: 'Gives the price of tuning a piano.',
  inputSchema: { required: ['piano'] },
};
const SAMPLE_RIVAL: LabTool = {
  name: 'bookTuner',
  description: 'Books a piano tuner for a day.',
  inputSchema: {},
};
const SAMPLE_REPLIES: Record<DraftKind, string[]> = {
  direct: [
    'How much is it to tune a Yamaha U1?',
    'What do you charge for tuning my Steinway grand?',
    'price to tune a Kawai upright please',
  ],
  indirect: [
    'My Yamaha U1 sounds awful. How much to sort it out?',
    'I have a Steinway grand that has gone flat. Will fixing it be expensive?',
    'We inherited an old Kawai. What would I pay to make it sound right?',
  ],
  'near miss': [
    'Before I book a tuner, what would my Yamaha U1 cost?',
    'A tuner is coming on Friday. How much will he charge for a Steinway?',
    'I may book a day for my Kawai, but first tell me the price.',
  ],
  'no tool': ['Thanks, that was quick!', 'Good morning!', 'Who wrote the Moonlight Sonata?'],
};

/** A small model may carry the example's subject over into its own requests. */
export const SAMPLE_SUBJECT = /\b(pianos?|yamaha|steinway|kawai|sonata)\b/i;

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
  return values.length > 0 ? `\nNeeds: ${values.join(', ')}` : '';
}

function questionFor(kind: DraftKind, wanted: number, tools: LabTool[]): string {
  const [tool = SAMPLE, rival = SAMPLE_RIVAL] = tools;
  const write = `Write ${wanted} things that a user would`;
  if (kind === 'no tool') {
    const jobs = tools.slice(0, MOST_TOOLS_LISTED).map((each) => jobOf(each).slice(0, 100));
    return `Tools: ${jobs.join(' ')}\n${write} say that need no tool: thanks, greetings and general knowledge.`;
  }
  const facts = `Tool: ${jobOf(tool)}${valuesFor(tool)}`;
  if (kind === 'direct') return `${facts}\n${write} ask.`;
  if (kind === 'indirect') return `${facts}\n${write} ask, in other words.`;
  return `Another tool: ${jobOf(rival)}\n${facts}\n${write} ask of this tool, while mentioning the other's subject.`;
}

/** `tools` holds the tool and then its rival. For requests that need no tool, it holds them all. */
export function assignment(kind: DraftKind, wanted: number, tools: LabTool[]): Assignment {
  const replies = SAMPLE_REPLIES[kind];
  // Without the numbers, a small model stops after one.
  const listed = replies.map((reply, index) => `${index + 1}. ${reply}`);
  const asked = questionFor(kind, replies.length, [SAMPLE, SAMPLE_RIVAL]);
  return {
    kind,
    tool: kind === 'no tool' ? undefined : tools[0],
    wanted,
    example: [
      { role: 'user', content: [{ type: 'text', text: asked }] },
      { role: 'assistant', content: [{ type: 'text', text: listed.join('\n') }] },
    ],
    // One more than is wanted, since some will be dropped.
    question: questionFor(kind, wanted + 1, tools),
  };
}
