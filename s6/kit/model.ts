import { defaultSettingsMiddleware, type LanguageModel, wrapLanguageModel } from 'ai';
import { local } from 'toolschool/local';
import { parseOllamaHost } from 'toolschool/ollama';

async function onOllama(tag: string): Promise<LanguageModel> {
  const { createOllama } = await import('ollama-ai-provider-v2');
  const ollama = createOllama({ baseURL: `${parseOllamaHost(process.env.OLLAMA_HOST)}/api` });
  // Ollama reads its settings only here. Its own window is small, and it cuts a chat to fit.
  const window = Number(process.env.OLLAMA_CONTEXT_LENGTH) || 8192;
  const options = { temperature: 0, repeat_penalty: 1, num_ctx: window };
  const settings = { providerOptions: { ollama: { options } } };
  return wrapLanguageModel({
    model: ollama(tag),
    middleware: defaultSettingsMiddleware({ settings }),
  });
}

async function onGemini(id: string): Promise<LanguageModel> {
  const { createGoogle } = await import('@ai-sdk/google');
  const apiKey = process.env.GOOGLE_GENERATIVE_AI_API_KEY || process.env.GEMINI_API_KEY;
  return createGoogle({ apiKey })(id);
}

/** The built-in model, unless the setting OLLAMA_MODEL or GEMINI_MODEL names another. */
export async function chooseModel(): Promise<LanguageModel> {
  const tag = process.env.OLLAMA_MODEL?.trim();
  const id = process.env.GEMINI_MODEL?.trim();
  if (tag && id) throw new Error('OLLAMA_MODEL and GEMINI_MODEL are both set. Remove one.');
  if (tag) return onOllama(tag);
  return id ? onGemini(id) : local();
}
