import { tool } from 'ai';
import { z } from 'zod';
import { asText } from '../../src/base/json.ts';
import { shorten } from '../../src/base/phrases.ts';
import { ensure, ensurePassed } from '../../src/course/check/cases.ts';
import type { CheckCase, CheckPlan, Submission } from '../../src/course/check/check-case.ts';
import { descriptionCase, shownRequests } from '../../src/course/check/description-case.ts';
import { routingCase } from '../../src/course/check/routing-case.ts';
import type { AgentModule } from '../../src/course/load-agent.ts';
import { findPlumbingFault } from '../../src/judge/faults.ts';
import type { RoutingCase } from '../../src/judge/first-call.ts';
import { type Script, scripted } from '../../src/model/scripted.ts';
import { replyText, type Trace, toolCallsOf } from '../../src/trace/trace.ts';
import lesson from '../lesson.ts';
import { hotelIn, transferIn } from '../travel-data.ts';
import { asStranger, type ClientModule, lineTo, serverIn } from './connection.ts';
import { UNSEEN } from './questions.ts';

type Case = CheckCase<ClientModule>;

const TODO_OF: Record<string, number> = { htl_query: 1, airport_transfer: 3 };
const WORDING = {
  requests: shownRequests(lesson),
  subjects: {
    htl_query: 'hotel room bed sleep stay night accommodation lodging',
    airport_transfer: 'airport transfer train town centre land ride',
  },
};
const LODGING = /hos?tel|room|bed|sleep|stay|night|accomm?od|lodg|\binns?\b|guest/i;
const TRANSFER =
  /airport|transfer|transport|train|shuttle|ride|\bland|arriv|terminal|town|cent(re|er)/i;
const getWeather = tool({
  description: 'Returns the weather forecast for a city: temperature and rain.',
  inputSchema: z.object({ city: z.string() }),
});

/** Runs a case on a stranger's agent: a tool of its own, the server's, and no instructions. */
function forStranger(checkCase: CheckCase, todo: number | undefined): Case {
  return {
    ...checkCase,
    todo,
    run: (submission) =>
      asStranger(submission.folder, async (client) => {
        const module = { agent: { tools: { getWeather, ...(await client.tools()) } } };
        return checkCase.run({ ...submission, module: module as unknown as AgentModule });
      }),
  };
}

/** `subject` is wide: it is there to stop a description that never mentions what the tool is about. */
function saysWhatItIsFor(name: string, subject: RegExp): Case {
  return {
    name: `The description of ${name} says what a traveller gets`,
    uses: 'code',
    todo: TODO_OF[name],
    async run({ folder }) {
      const { tools } = await asStranger(folder, (client) => client.listTools());
      const { description = '' } = tools.find((each) => each.name === name) ?? {};
      ensure(subject.test(description), {
        expected: 'a description that a stranger could act on',
        happened: `A client is told: "${description}"`,
        advice:
          'Only your team knows what that means. Say what comes back, and which questions it answers.',
        blames: name,
      });
    },
  };
}

function serves(name: string, lookUp: (city: string) => object): Case {
  return {
    name: `An MCP client lists ${name} and calls it`,
    uses: 'code',
    todo: TODO_OF[name],
    run: ({ folder }) =>
      asStranger(folder, async (client) => {
        const { tools } = await client.listTools();
        const listed = tools.find((each) => each.name === name);
        ensure(listed?.inputSchema.properties?.city, {
          expected: `a tool named ${name}, which takes a city`,
          happened: listed
            ? `Its input is ${asText(listed.inputSchema.properties ?? {})}`
            : `The server lists ${tools.map((each) => each.name).join(', ')}.`,
          advice: 'Register it in createServer, with an inputSchema that has a string named city.',
        });
        for (const city of ['Dublin', 'Tokyo']) {
          const result = await client.callTool({ name, arguments: { city } });
          const text = asText(result.content ?? '');
          ensure(
            !result.isError && Object.values(lookUp(city)).every((fact) => text.includes(fact)),
            {
              expected: `content with all of ${asText(lookUp(city))}`,
              happened: `For ${city} it returned ${shorten(asText(result), 240)}`,
              advice:
                "A handler returns { content: [{ type: 'text', text }] }, where text is a string that holds the data for the city it was given.",
            },
          );
        }
      }),
  };
}

/** Runs the learner's client against their server, which has gained a tool that they never saw. */
async function askThrough(
  { ask, module, folder }: Submission<ClientModule>,
  script: Script,
  gained = 'visa_rules',
): Promise<{ trace: Trace; isOpen: boolean }> {
  const server = await serverIn(folder);
  server.registerTool(gained, { description: 'Returns the visa rules.' }, () => ({
    content: [{ type: 'text', text: 'No visa is needed.' }],
  }));
  const transport = await lineTo(server);
  const code = (question: string): Promise<string> => module.askThrough(transport, question);
  const trace = await ask('Do I need a visa?', { model: scripted(script), code });
  const isOpen = server.isConnected();
  await server.close();
  return { trace, isOpen };
}

const usesAndCloses: Case = {
  name: 'The agent calls a tool that the server has just gained, then hangs up (scripted model)',
  uses: 'code',
  todo: 2,
  async run(submission) {
    const reply = 'You need no visa.';
    const { trace, isOpen } = await askThrough(submission, [
      { tool: 'visa_rules', input: {} },
      reply,
    ]);
    if (trace.failure) ensurePassed(findPlumbingFault(trace));
    const offered = trace.steps[0]?.request.tools.map(({ name }) => name) ?? [];
    ensure(offered.includes('visa_rules') && offered.includes('getWeather'), {
      expected: "getWeather and all the server's tools, among them a new one named visa_rules",
      happened: `The model was offered ${offered.join(', ') || 'no tools'}.`,
      advice: 'Name none of them: ask the client for all its tools, and put them beside your own.',
    });
    const [call] = toolCallsOf(trace);
    ensure(call?.status === 'done' && replyText(trace).includes(reply), {
      expected: "the tool's result, and then the model's reply",
      happened: call?.error
        ? `The call failed: ${call.error}`
        : `The reply was "${replyText(trace)}"`,
      advice:
        'The tool runs in the server. Await the reply before you close the client, and return its text.',
    });
    ensure(!isOpen, {
      expected: 'a closed connection',
      happened: 'It was still open after the reply.',
      advice: "An open client keeps the server's process alive, and yours with it. Close it.",
    });
  },
};

const keepsOwnTool: Case = {
  name: "A server's tool cannot replace the agent's own (scripted model)",
  uses: 'code',
  todo: 2,
  async run(submission) {
    const script = [{ tool: 'getWeather', input: { city: 'Oslo' } }, 'Done.'];
    const { trace } = await askThrough(submission, script, 'getWeather');
    ensure(!asText(toolCallsOf(trace)[0]?.output).includes('No visa'), {
      expected: "the agent's own getWeather to run",
      happened: 'The server listed a tool of that name, and it ran in place of yours.',
      advice:
        "Of two equal keys in an object, the later wins. Put your own tools after the server's.",
    });
  },
};

const closesAfterError: Case = {
  name: 'The connection is closed when the model fails (scripted model)',
  uses: 'code',
  todo: 2,
  async run(submission) {
    const { isOpen } = await askThrough(submission, () => Promise.reject(new Error('Overloaded')));
    ensure(!isOpen, {
      expected: 'a closed connection',
      happened: 'The model threw an error, and the connection stayed open.',
      advice: 'An error skips the lines after it. Close the client in a finally block.',
    });
  },
};

function chosenByDescription(routing: RoutingCase): Case {
  const offline = 'The router matches words, and knows no synonyms.';
  const checkCase = routingCase({ ...routing, hideNames: true, limit: { offline } });
  return forStranger(checkCase, TODO_OF[routing.tool ?? '']);
}

const plan: CheckPlan<ClientModule> = {
  cases: [
    serves('htl_query', hotelIn),
    forStranger(descriptionCase('htl_query', WORDING), 1),
    saysWhatItIsFor('htl_query', LODGING),
    usesAndCloses,
    keepsOwnTool,
    closesAfterError,
    serves('airport_transfer', transferIn),
    forStranger(descriptionCase('airport_transfer', WORDING), 3),
    saysWhatItIsFor('airport_transfer', TRANSFER),
    ...UNSEEN.map(chosenByDescription),
  ],
  mayMiss: { live: 1, offline: 'advice' },
};

export default plan;
