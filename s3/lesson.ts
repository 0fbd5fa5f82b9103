import {
  type Case,
  ensure,
  ensurePassed,
  type Lesson,
  naming,
  type Outcome,
  type Trace,
  toolCallsOf,
} from '../src/course/kit.ts';

function inspectConnection(trace: Trace, verdict: Outcome, { tool }: Case): undefined {
  if (trace.steps.length === 0 && /closed/i.test(trace.failure?.message ?? '')) {
    const advice =
      'If the server crashed as it started, its own error is printed above: mend server.ts. Otherwise agent.ts closed the client too soon.';
    ensurePassed({ ...verdict, advice });
  }
  const offered = trace.steps[0]?.request.tools.map(({ name }) => name);
  ensure(!tool || !offered || offered.includes(String(tool)), {
    expected: `a call to ${tool}`,
    happened: `The agent's tools are ${offered?.join(', ')}.`,
    advice: `The server must register ${tool}, and the client must hand it to the agent.`,
  });
  const cutOff = toolCallsOf(trace).find(({ error = '' }) => /closed/i.test(error));
  ensure(!cutOff, {
    expected: `a result from ${cutOff?.name}`,
    happened: `${cutOff?.name} was chosen, but the connection to its server was already closed.`,
    advice:
      'An MCP tool runs in the server, so the client must stay open until the reply (TODO 2).',
  });
}

export function asking(tool: string, city: string, request: string): Case {
  return { request, tool, args: naming({ city }) };
}

const lesson: Lesson = {
  title: 'Serve tools over MCP',
  queries: [
    { kind: 'a bed in Rome', ...asking('htl_query', 'Rome', 'Where can I sleep in Rome?') },
    {
      kind: "from Lisbon's airport into town",
      ...asking('airport_transfer', 'Lisbon', 'I land in Lisbon at noon. How do I get into town?'),
    },
  ],
  inspect: inspectConnection,
  // The check, the lab and the Studio read the server's tools as a stranger's agent would.
  async complete(exported, folder) {
    return {
      ...exported,
      agent: await (await import('./checks/connection.ts')).strangersAgent(folder),
    };
  },
  needsLiveModel:
    'Only a model can show whether a stranger would choose your tools from their descriptions.',
  hints: [
    'You are a model that has only the words "Runs a query on the HTL table". Would you use that tool to find a bed? And once you do call it, in which process does it run?',
    'The descriptions are in s3/start/server.ts. Each needs what comes back and what it is for, in the words of a traveller. In agent.ts, client.tools() with no argument returns every tool of the server. The work that needs the connection belongs in a try, and the closing in its finally.',
    'A report might be made like this: const db = await open(); try { return await report(db); } finally { await db.close(); }. Without the await after return, the database would close while the report was still reading it.',
  ],
  debrief:
    "Your tools now live in a program of their own, and any MCP client can list and call them. That client sends its model your descriptions, and none of your instructions, so the check gave the model nothing else and hid the names. The agent's code names none of the server's tools: add one to the server, and the agent has it at its next connection.",
};

export default lesson;
