import type { ModelChoice } from '../src/model/model-choice.ts';
export declare const MODEL: ModelChoice;
export declare const model: import('@ai-sdk/provider').LanguageModelV4;
