import type { Lesson } from '../src/course/lesson.ts';
import { fail } from '../src/judge/outcome.ts';
import { toolCallsOf } from '../src/trace/trace.ts';

export const QUERIES = [
  {
    kind: 'a bed in Rome',
    request: 'Where can I sleep in Rome?',
    tool: 'htl_query',
    args: { city: 'Rome' },
  },
  {
    kind: "from Lisbon's airport into town",
    request: 'I land in Lisbon at noon. How do I get into town?',
    tool: 'airport_transfer',
    args: { city: 'Lisbon' },
  },
] as const;

const lesson: Lesson = {
  title: 'Serve tools over MCP',
  queries: [...QUERIES],
  judge(trace, usual, query) {
    if (trace.steps.length === 0 && /closed/i.test(trace.failure?.message ?? '')) {
      const advice =
        'If the server crashed as it started, its own error is printed above: mend server.ts. Otherwise agent.ts closed the client too soon.';
      return { ...usual, advice };
    }
    const offered = trace.steps[0]?.request.tools.map(({ name }) => name);
    if (query?.tool && offered && !offered.includes(query.tool)) {
      return fail({
        expected: `a call to ${query.tool}`,
        happened: `The agent's tools are ${offered.join(', ')}.`,
        advice: `The server must register ${query.tool}, and the client must hand it to the agent.`,
      });
    }
    const cutOff = toolCallsOf(trace).find(({ error = '' }) => /closed/i.test(error));
    if (!cutOff) return usual;
    return fail({
      expected: `a result from ${cutOff.name}`,
      happened: `${cutOff.name} was chosen, but the connection to its server was already closed.`,
      advice:
        'An MCP tool runs in the server, so the client must stay open until the reply (TODO 2).',
    });
  },
  hints: [
    'You are a model that has only the words "Runs a query on the HTL table". Would you use that tool to find a bed? And once you do call it, in which process does it run?',
    'The descriptions are in s3/start/server.ts. Each needs what comes back and what it is for, in the words of a traveller. In agent.ts, client.tools() with no argument returns every tool of the server. The work that needs the connection belongs in a try, and the closing in its finally.',
    'A report might be made like this: const db = await open(); try { return await report(db); } finally { await db.close(); }. Without the await after return, the database would close while the report was still reading it.',
  ],
  debrief:
    "Your tools now live in a program of their own, and any MCP client can list and call them. That client sends its model your descriptions, and none of your instructions, so the check gave the model nothing else and hid the names. The agent's code names none of the server's tools: add one to the server, and the agent has it at its next connection.",
  offlineDebrief:
    'A real MCP client listed and called your tools, your agent used them, and the connection was closed each time. Your descriptions have no obvious fault, but no language model has read them.',
};

export default lesson;
