import { createInterface } from 'node:readline';
import {
  type AgentModule,
  type Answerer,
  asText,
  catalogueOf,
  color,
  EXIT,
  exitInterrupted,
  isInteractive,
  labelled,
  note,
  paragraph,
  print,
  router,
  scripted,
  toolCallsOf,
  traceRun,
} from '../../src/course/kit.ts';
import { type Chat, converse } from './chat.ts';

const PROMPT = 'you>  ';

/** The router over an agent's tools, and the means to run them. */
export async function deskOf(agent: Answerer): Promise<Pick<Chat, 'router' | 'call'>> {
  const { tools } = await catalogueOf(agent as AgentModule['agent']);
  return {
    router: (await router()).createRouter(tools),
    // The call goes through the agent, so its schema and its error handling apply as usual.
    async call(tool, input) {
      const trace = await traceRun(agent, scripted([{ tool, input }, '']), { question: tool });
      const [call] = toolCallsOf(trace);
      if (call?.status === 'done') return asText(call.output);
      return `That did not work. ${call?.error ?? trace.failure?.message ?? `${tool} did not run.`}`;
    },
  };
}

/** `--chat`, on a terminal or from a pipe, where each line is one thing said. */
export async function chatMode(agent: Answerer): Promise<number> {
  const desk = await deskOf(agent);
  const isTyped = isInteractive();
  print(labelled('Answered by', (await router()).offline().source.label, color.cyan));
  note('Ask about leave, pay or who is away (sample data). "quit" ends the chat.');

  const output = isTyped ? process.stderr : undefined;
  const reader = createInterface({ input: process.stdin, output, prompt: PROMPT });
  reader.on('SIGINT', exitInterrupted);
  // One iterator for the whole chat keeps the lines that arrive before they are asked for.
  const lines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  reader.on('close', () => {
    isOpen = false;
  });

  async function read(): Promise<string | undefined> {
    if (isTyped && isOpen) reader.prompt();
    const { done, value } = await lines.next();
    if (done) return undefined;
    if (!isTyped) print(paragraph(value, { lead: PROMPT }));
    return value.trim();
  }
  const say = (text: string): void =>
    print(paragraph(text, { lead: 'desk> ', paintLead: color.cyan }));

  await converse({ ...desk, read, say }).finally(() => reader.close());
  return EXIT.done;
}
