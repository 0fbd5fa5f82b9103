import { setTimeout } from 'node:timers/promises';
import { CITY_NAMES } from '../../shared/tripmate/cities.ts';
import {
  asText,
  type Check,
  type CodeCheck,
  described,
  ensure,
  type LessonCase,
  replyText,
  type Script,
  type Submission,
  shorten,
  type Trace,
  toolCallsOf,
} from '../../src/course/kit.ts';
import lesson, { asking } from '../lesson.ts';
import { hotelIn, transferIn } from '../travel-data.ts';
import { asStranger, type ClientModule, lineTo, serverIn } from './connection.ts';

type ClientCheck = CodeCheck<ClientModule>;

const TODO_OF: Record<string, number> = { htl_query: 1, airport_transfer: 3 };
const SERVER_ERROR = 'The server is out of order.';

function serves(name: string, lookUp: (city: string) => object): ClientCheck {
  return {
    name: `An MCP client lists ${name} and calls it`,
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
        for (const city of CITY_NAMES) {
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
  { play, module, folder }: Submission<ClientModule>,
  script: Script,
  { gained = 'visa_rules', mayThrow = false, isListingBroken = false } = {},
): Promise<{ trace: Trace; isOpen: boolean }> {
  const server = await serverIn(folder);
  server.registerTool(gained, { description: 'Returns the visa rules.' }, () => ({
    content: [{ type: 'text', text: 'No visa is needed.' }],
  }));
  const transport = await lineTo(server);
  const [close, send] = [transport.close.bind(transport), transport.send.bind(transport)];
  // Closing takes a moment, as it does with a real process.
  let isOpen = true;
  transport.close = async () => {
    await Promise.all([close(), setTimeout(10)]);
    isOpen = false;
  };
  transport.send = async (message) => {
    if (isListingBroken && Object(message).method === 'tools/list') throw new Error(SERVER_ERROR);
    return send(message);
  };
  const code = (question: string): Promise<string> => module.askThrough(transport, question);
  const trace = await play('Do I need a visa?', script, { code, mayThrow });
  const ending = { trace, isOpen };
  await server.close();
  return ending;
}

const usesAndCloses: ClientCheck = {
  name: 'The agent calls a tool that the server has just gained, then hangs up',
  todo: 2,
  async run(submission) {
    const reply = 'You need no visa.';
    const { trace, isOpen } = await askThrough(submission, [
      { tool: 'visa_rules', input: {} },
      reply,
    ]);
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
      advice:
        "An open client keeps the server's process alive, and yours with it. Close it, and await that.",
    });
  },
};

const keepsOwnTool: ClientCheck = {
  name: "A server's tool cannot replace the agent's own",
  todo: 2,
  async run(submission) {
    const script = [{ tool: 'getWeather', input: { city: 'Oslo' } }, 'Done.'];
    const { trace } = await askThrough(submission, script, { gained: 'getWeather' });
    ensure(!asText(toolCallsOf(trace)[0]?.output).includes('No visa'), {
      expected: "the agent's own getWeather to run",
      happened: 'The server listed a tool of that name, and it ran in place of yours.',
      advice:
        "Of two equal keys in an object, the later wins. Put your own tools after the server's.",
    });
  },
};

function failing(who: 'model' | 'server'): ClientCheck {
  return {
    name: `When the ${who} fails, the caller gets the error${who === 'model' ? ' and the connection is closed' : ''}`,
    todo: 2,
    async run(submission) {
      const script: Script =
        who === 'model' ? () => Promise.reject(new Error('Overloaded')) : ['Hello.'];
      const { trace, isOpen } = await askThrough(submission, script, {
        mayThrow: true,
        isListingBroken: who === 'server',
      });
      ensure(!isOpen || who === 'server', {
        expected: 'a closed connection',
        happened: `The ${who} threw an error, and the connection stayed open.`,
        advice:
          'An error skips the lines after it. Do all that needs the client in a try, and await its closing in the finally.',
      });
      ensure(trace.failure, {
        expected: 'the error to reach the caller',
        happened: `The ${who} threw an error, and askThrough returned "${replyText(trace)}" as if all were well.`,
        advice:
          "A swallowed error looks like an answer. Let it through: a finally needs no catch. A stream gives its error as a part of type 'error', which you must throw.",
      });
    },
  };
}

const UNSEEN = [
  asking('htl_query', 'Oslo', 'I need a bed for the night in Oslo.'),
  asking('airport_transfer', 'Madrid', 'How do I get from the airport to central Madrid?'),
  asking('htl_query', 'Paris', 'Find me somewhere to stay in Paris.'),
  asking('airport_transfer', 'Oslo', 'Is there a train from Oslo airport?'),
  asking('htl_query', 'Dublin', 'Find a hotel in Dublin.'),
  asking('airport_transfer', 'Tokyo', 'How long is the ride from the airport in Tokyo?'),
  asking('getWeather', 'Porto', 'Will it rain in Porto?'),
];

export default {
  code: [
    serves('htl_query', hotelIn),
    described('htl_query', 1, lesson, ['Runs a query on the HTL table']),
    usesAndCloses,
    keepsOwnTool,
    failing('model'),
    failing('server'),
    serves('airport_transfer', transferIn),
    described('airport_transfer', 3, lesson),
  ],
  cases: [
    { ...(lesson.queries[0] as LessonCase), todo: 1, weight: 'essential' },
    ...UNSEEN.map((each) => ({ ...each, hideNames: true, todo: TODO_OF[String(each.tool)] })),
    ...UNSEEN.slice(4, 6).map(
      (each): LessonCase => ({
        ...each,
        beside: 'Returns information about a city.',
        weight: 'required',
        todo: TODO_OF[String(each.tool)],
      }),
    ),
  ],
  mayMiss: 1,
} satisfies Check<ClientModule>;
