import type { ModelMessage } from 'ai';
import type { AgentModule } from '../../src/course/load-agent.ts';

export interface ChatModule extends AgentModule {
  answer(message: string, chatId?: string): Promise<string>;
  trim(messages: ModelMessage[], budget: number): ModelMessage[];
  BUDGET: number;
}
