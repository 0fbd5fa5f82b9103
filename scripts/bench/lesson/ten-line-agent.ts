import { ToolLoopAgent, tool } from 'ai';
import { createOllama } from 'ollama-ai-provider-v2';
import { z } from 'zod';

const ollama = createOllama({ baseURL: `${process.env.OLLAMA_HOST}/api` });
const inputSchema = z.object({ city: z.string() });
const getWeather = tool({ description: 'Returns a forecast.', inputSchema, execute: () => 'sun' });
const model = ollama(String(process.env.BENCH_TAG));
const agent = new ToolLoopAgent({ model, tools: { getWeather } });
console.log((await agent.generate({ prompt: 'What should I pack for Lisbon?' })).text);
