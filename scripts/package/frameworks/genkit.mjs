import { genkit, z } from 'genkit/beta';
import { FIND, FINE, INSTRUCTIONS, never } from './library.mjs';

export const ai = genkit({});
const find = ai.defineTool(
  { name: 'find', description: FIND, inputSchema: z.object({ title: z.string() }) },
  never,
);
const fine = ai.defineInterrupt({
  name: 'fine',
  description: FINE,
  inputJsonSchema: {
    type: 'object',
    properties: { cents: { type: 'number' } },
    required: ['cents'],
  },
});

export const list = [find, fine];
export const agent = ai.defineAgent({ name: 'desk', system: INSTRUCTIONS, tools: list });
export const named = ai.definePrompt({
  name: 'named',
  input: { schema: z.object({ question: z.string() }) },
  prompt: '{{question}}',
  system: INSTRUCTIONS,
  tools: ['find', 'fine'],
});
export const prompt = ai.definePrompt({
  name: 'ask',
  input: { schema: z.object({ question: z.string() }) },
  system: INSTRUCTIONS,
  prompt: '{{question}}',
  tools: list,
});
export const flow = ai.defineFlow('lend', never);
