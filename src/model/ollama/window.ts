import { activity } from '../../base/activity.ts';
import { wholeNumberSetting } from '../../base/settings.ts';
import type { CallOptions } from '../define-model.ts';

// Ollama's own default of 4096 tokens is soon filled by tool definitions.
const SMALLEST = 8192;
const CHARACTERS_PER_TOKEN = 4;

/** The context window that Ollama is asked for. It never shrinks, since a change reloads the model. */
export interface ContextWindow {
  readonly size: number;
  /** Grows until the request and its reply should fit. */
  fit(request: CallOptions): void;
  /** Doubles, and says whether it could. */
  grow(): boolean;
  /** Why it can grow no further, and what to do about that. */
  limit: string;
}

export function contextWindow(tag: string, trained = SMALLEST): ContextWindow {
  const chosen = wholeNumberSetting('OLLAMA_CONTEXT_LENGTH');
  const largest = chosen ?? trained;
  let size = chosen ?? Math.min(SMALLEST, trained);

  function growTo(needed: number): boolean {
    const before = size;
    while (size < Math.min(needed, largest)) size = Math.min(size * 2, largest);
    if (size === before) return false;
    const tokens = size.toLocaleString('en-US');
    activity.emit(
      'notice',
      `To fit this prompt, ${tag} gets a context window of ${tokens} tokens, which takes more memory. OLLAMA_CONTEXT_LENGTH sets another size.`,
    );
    return true;
  }

  return {
    get size() {
      return size;
    },
    fit({ prompt, tools, maxOutputTokens = 0 }) {
      growTo(JSON.stringify([prompt, tools]).length / CHARACTERS_PER_TOKEN + maxOutputTokens);
    },
    grow: () => growTo(size + 1),
    limit: chosen
      ? `OLLAMA_CONTEXT_LENGTH sets the window to ${chosen.toLocaleString('en-US')} tokens, so you can also raise or remove that.`
      : `${tag} can read ${largest.toLocaleString('en-US')} tokens.`,
  };
}
