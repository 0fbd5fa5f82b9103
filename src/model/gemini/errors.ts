import { ModelError } from '../../base/errors.ts';
import type { CallOptions } from '../define-model.ts';
import type { Service } from '../hosted/service.ts';
import { DEFAULT_GEMINI_ID } from '../model-choice.ts';

const OTHER_ID = 'gemini-flash-latest';

/** Google names a tool by position: "function_declarations[2].parameters.properties[unit]". */
function explainBadTool(said: string, { tools = [] }: CallOptions): ModelError | undefined {
  const [, index, rest = ''] = /function_?declarations\[(\d+)\](\S*)/i.exec(said) ?? [];
  const tool = tools.filter((each) => each.type === 'function')[Number(index)];
  if (!tool) return undefined;
  if (rest.startsWith('.name')) {
    return new ModelError(
      `Gemini rejects the name of the tool "${tool.name}". It said: ${said}`,
      'Rename the tool. A name that begins with a letter and has only letters, digits and underscores is safe.',
    );
  }
  const key = /properties\[["']?([^\]"']+)/.exec(rest)?.[1];
  const field = Object.keys(tool.inputSchema.properties ?? {})[Number(key)] ?? key;
  return new ModelError(
    `Gemini rejects the schema of ${tool.name}${field ? `, at its field "${field}"` : ''}. It said: ${said}`,
    'Simplify that field. Empty enum members, lists of types and unusual formats are common causes.',
  );
}

export function geminiService(id: string): Service {
  return {
    name: 'Gemini',
    modelId: id,
    keyFix:
      'Get a key at aistudio.google.com/apikey and put it in .env as GOOGLE_GENERATIVE_AI_API_KEY (see .env.example).',
    modelFix: `Name a current one with MODEL=gemini:ID. ${id === DEFAULT_GEMINI_ID ? 'They are listed at ai.google.dev/gemini-api/docs/models.' : `The default is ${DEFAULT_GEMINI_ID}.`}`,
    addressFix: 'Check your network, and GOOGLE_GEMINI_BASE_URL if you set it.',
    quotaFix: `A daily quota returns tomorrow, and a check or a lab run resumes where it stopped. Each model has a quota of its own, so you can also try MODEL=gemini:${id === DEFAULT_GEMINI_ID ? OTHER_ID : DEFAULT_GEMINI_ID}`,
    explain: ({ status, said }, params) =>
      status === 400 ? explainBadTool(said, params) : undefined,
  };
}
