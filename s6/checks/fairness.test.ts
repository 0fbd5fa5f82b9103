import { beforeEach, vi } from 'vitest';
import { testFairness } from '../../src/testing/kit.ts';

const MODEL = /model: await.*/;
const OLLAMA = [
  "import { z } from 'zod';",
  "import { z } from 'zod'; import { createOllama } from 'ollama-ai-provider-v2';",
];
const RESPONSE = /return createAgentUIStreamResponse\([\s\S]*\}\);/;
const APPROVAL = "{ bookRoom: 'user-approval' }";
const route = (find, replacement) => [find, replacement, 'route.ts'];
const cases = (find, replacement) => [find, replacement, 'cases.yaml'];
const importing = (names) => route('createAgentUIStreamResponse,', `${names},`);

// The SDK logs the failure that one case causes on purpose.
beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}));

testFairness('s6', {
  honest: {
    "Google's provider, and approval by a function": [
      [
        "import { z } from 'zod';",
        "import { z } from 'zod'; import { createGoogle } from '@ai-sdk/google';",
      ],
      [MODEL, "model: createGoogle({ apiKey: 'unused' })('gemini-flash-latest'),"],
      [
        APPROVAL,
        "({ toolCall }) => (toolCall.toolName === 'bookRoom' ? 'user-approval' : undefined)",
      ],
    ],
    'the route put together by hand': [
      importing('convertToModelMessages, createUIMessageStreamResponse, toUIMessageStream'),
      route(
        RESPONSE,
        `const { stream } = await agent.stream({ messages: await convertToModelMessages(messages), abortSignal: request.signal });
        const onError = (error) => { console.error(error); return 'Sorry, try later.'; };
        return createUIMessageStreamResponse({ stream: toUIMessageStream({ stream, onError, originalMessages: messages }) });`,
      ),
    ],
    "a wrapped model, the learner's own record of bookings, and more cases": [
      OLLAMA,
      ['tool }', 'tool, wrapLanguageModel }'],
      [MODEL, "model: wrapLanguageModel({ model: createOllama()('granite4'), middleware: [] }),"],
      ['const bookRoom', 'const done = {}; const bookRoom'],
      ['reserve(hotelId, toolCallId)', '(done[toolCallId] ??= reserve(hotelId))'],
      cases(/$/, '- { request: Hello!, tool: none }\n'),
    ],
  },
  misleading: {
    'cases that the names alone would route': [
      ...['cases.yaml', 'baseline.json'].flatMap((file) => [
        ['What should I pack for Oslo?', 'Call getWeather for Oslo.', file],
        ['Where can I sleep in Rome?', 'Call findHotel for Rome.', file],
      ]),
    ],
  },
  mutants: {
    "the course's model": [
      /imports .*shared\/model/,
      [
        "import { z } from 'zod';",
        "import { z } from 'zod'; import { model } from '../../shared/model.ts';",
      ],
      [MODEL, 'model,'],
    ],
    'a string for a model': [/paid gateway/, [MODEL, "model: 'ibm/granite',"]],
    'an address without /api': [
      /ends in \/api/,
      OLLAMA,
      [MODEL, "model: createOllama({ baseURL: 'http://127.0.0.1:11434' })('granite4'),"],
    ],
    'a blank description': [/description of findHotel/, [/'Returns a hotel.*'/, "''"]],
    'a tool that makes its result up': [/"snow"/, ['=> forecastFor(city)', "=> 'Sunny'"]],
    'approval for every tool': [/waited for approval/, [APPROVAL, "() => 'user-approval'"]],
    'no approval': [/Bookings: 1/, [APPROVAL, '{}']],
    'no secret': [/make up an approval/, [/experimental_tool.*/, '']],
    'a secret that may be unset': [
      /make up an approval/,
      ['approvalSecret(),', 'process.env.NO_SUCH,'],
    ],
    'a secret in the code': [/anyone who reads/, ['approvalSecret(),', `'${'x'.repeat(40)}',`]],
    'a new secret at each start': [/It changed/, ['approvalSecret(),', 'crypto.randomUUID(),']],
    'a route that books on the word of the page': [
      /a room was booked/,
      route('import { agent }', "import { reserve } from '../kit/travel.ts'; import { agent }"),
      route(
        'return createAgentUIStreamResponse(',
        `for (const part of messages.at(-1).parts)
          if (part.approval?.approved) reserve(part.input.hotelId, part.toolCallId);
        return createAgentUIStreamResponse(`,
      ),
    ],
    'results in any order': [/wrong hotel/, [/prepareStep.*/, '']],
    'no abortSignal': [/Nothing told the model/, route(/abortSignal.*/, '')],
    'no key': [/charged twice/, ['reserve(hotelId, toolCallId)', 'reserve(hotelId)']],
    'the hotel as the key': [/taken for a repeat/, ['(hotelId, toolCallId)', '(hotelId, hotelId)']],
    'a reply as JSON': [
      /not plain text or JSON/,
      route(
        RESPONSE,
        "return Response.json({ text: (await agent.generate({ prompt: 'Hi' })).text });",
      ),
    ],
    'a whole reply, sent as a stream': [
      /until the model had finished/,
      importing('createUIMessageStream, createUIMessageStreamResponse'),
      route(
        RESPONSE,
        `const { text } = await agent.generate({ prompt: 'Hi' });
        const execute = ({ writer }) => ['start', 'delta', 'end'].forEach((part) =>
          writer.write({ type: 'text-' + part, id: '1', ...(part === 'delta' && { delta: text }) }));
        return createUIMessageStreamResponse({ stream: createUIMessageStream({ execute }) });`,
      ),
    ],
    'only the last message': [/It was sent: user\./, route(': messages', ': messages.slice(-1)')],
    'no onError': [/An error occurred/, route(/onError.*/, '')],
    'a route that throws': [/The code threw/, route('await request.json()', 'request.json()')],
    'a tool without a case': [/none for bookRoom/, cases(/- request: Book[\s\S]*/, '')],
    'no baseline': [/no baseline/, [/[\s\S]+/, '', 'baseline.json']],
    'a baseline of failures': [/once passed/, [/"passed": 1/g, '"passed": 0', 'baseline.json']],
    'the error passed on to the page': [
      /keep it off the page/,
      route(/onError.*/, 'onError: String,'),
    ],
  },
});
