import { APICallError } from '@ai-sdk/provider';
import { codeOf, ModelError, messageOf } from '../../base/errors.ts';
import { shorten } from '../../base/phrases.ts';
import type { CallOptions } from '../define-model.ts';
import { DEFAULT_GEMINI_ID } from '../model-choice.ts';

export const KEY_FIX =
  'Get a key at aistudio.google.com/apikey and put it in .env as GOOGLE_GENERATIVE_AI_API_KEY (see .env.example).';

const DEFAULT_QUOTA_WAIT_SECONDS = 30;

function isDailyQuota(body: string): boolean {
  return /PerDay|limit: 0\b/i.test(body);
}

/** Seconds until a retry may work. The daily quota also suggests a short wait, which is useless. */
export function retryDelay(error: unknown): { seconds: number; why: string } | undefined {
  if (!APICallError.isInstance(error)) return undefined;
  const body = error.responseBody ?? '';
  if (error.statusCode === 503) return { seconds: 2, why: 'Gemini is overloaded' };
  if (error.statusCode !== 429 || isDailyQuota(body)) return undefined;
  const suggested = /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1];
  const seconds = Number(suggested ?? DEFAULT_QUOTA_WAIT_SECONDS);
  return { seconds, why: "Gemini's per-minute quota is used up" };
}

/** Google names a bad schema by position: "function_declarations[2].parameters.properties[unit]". */
function explainBadSchema(said: string, { tools = [] }: CallOptions): ModelError | undefined {
  const [, index, rest = ''] = /function_?declarations\[(\d+)\](\S*)/i.exec(said) ?? [];
  const tool = tools[Number(index)];
  if (!tool) return undefined;
  const key = /properties\[["']?([^\]"']+)/.exec(rest)?.[1];
  const names = tool.type === 'function' ? Object.keys(tool.inputSchema.properties ?? {}) : [];
  const field = names[Number(key)] ?? key;
  return new ModelError(
    `Gemini rejects the schema of ${tool.name}${field ? `, at its field "${field}"` : ''}: ${said}`,
    'Simplify that field. Empty enum members, lists of types and unusual formats are common causes.',
  );
}

export function explainGeminiError(error: unknown, id: string, options: CallOptions): ModelError {
  const said = shorten(messageOf(error), 300);
  const status = APICallError.isInstance(error) ? error.statusCode : undefined;
  const body = APICallError.isInstance(error) ? (error.responseBody ?? '') : '';
  if (status === undefined) {
    return new ModelError(
      `Cannot get a reply from Gemini (${codeOf(error) ?? said}).`,
      'Check the network, and GOOGLE_GEMINI_BASE_URL if you set it.',
    );
  }
  if (status === 401 || status === 403 || /API_KEY_INVALID|API key/i.test(body)) {
    return new ModelError(`Gemini did not accept the key: ${said}`, KEY_FIX);
  }
  if (status === 429) {
    return isDailyQuota(body)
      ? new ModelError(
          `This key's daily quota for ${id} is used up.`,
          'Try again tomorrow (a check or lab run resumes where it stopped), or use MODEL=ollama.',
        )
      : new ModelError(
          "Gemini's per-minute quota is still used up.",
          'Try again in a few minutes.',
        );
  }
  if (status === 404) {
    return new ModelError(
      `Gemini has no model ${id}; it may be retired. Google said: ${said}`,
      `Name a current one with MODEL=gemini:ID. ${id === DEFAULT_GEMINI_ID ? 'They are listed at ai.google.dev/gemini-api/docs/models.' : `The default is ${DEFAULT_GEMINI_ID}.`}`,
    );
  }
  if (status < 300) {
    return new ModelError(
      "Gemini's reply was cut off or is not JSON.",
      'Run it again, and check GOOGLE_GEMINI_BASE_URL if you set it.',
    );
  }
  return (
    explainBadSchema(said, options) ??
    new ModelError(
      `Gemini failed with HTTP ${status}: ${said}`,
      'Try again later, or use MODEL=ollama.',
    )
  );
}
