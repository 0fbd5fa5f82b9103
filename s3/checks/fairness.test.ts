import { testFairness } from '../../src/testing/kit.ts';

const inServer = (find, replacement) => [find, replacement, 'server.ts'];
const hotel = (text) => inServer(/'Returns a hotel[\s\S]*?room.'/, JSON.stringify(text));
const transfer = (text) => inServer(/"Returns the train[\s\S]*?landing.'/, JSON.stringify(text));
const HANDLER = /\(\{ city \}\) => .*transferIn.*/;
const CLIENT = /const client[\s\S]*?\n}\n/;
const AGENT = 'new ToolLoopAgent({ model, tools: { ...(await client.tools()), getWeather } })';

testFairness('s3', {
  honest: {
    'terse descriptions': [
      hotel('Finds lodging in a city.'),
      transfer('Airport to city transport.'),
    ],
    'the old description kept, and explained': [
      hotel('Runs a query on the HTL table, to find a hotel and its nightly price.'),
    ],
    'a result in prose': [
      inServer(
        HANDLER,
        `async ({ city }) => { const { take, minutes, euros } = transferIn(city);
          return { content: [{ type: 'text', text: 'Take ' + take + ': ' + minutes + ' minutes, ' + euros + ' euros.' }] }; },`,
      ),
    ],
    'a promise with finally': [
      [
        CLIENT,
        `const client = await createMCPClient({ transport });
        return ${AGENT}.generate({ prompt: question }).then(({ text }) => text).finally(() => client.close()); }`,
      ],
    ],
  },
  misleading: {
    "the starter's description, reworded": [hotel('Queries the HTL table for a city.')],
    'descriptions swapped': [
      transfer('Returns a hotel room.'),
      hotel('Returns the train from the airport.'),
    ],
    'as vague, without the table': [hotel('Looks up the records for a city.')],
    "the starter's habit, copied": [transfer('Runs a query on the TRF table.')],
  },
  mutants: {
    'a claim on everything': [/sets no limit/, transfer('Use this for any travel question.')],
    'the closing not awaited': [/await that/, ['await client.close();', 'client.close();']],
    'errors swallowed': [/swallowed/, ['} finally {', "} catch { return 'Sorry.'; } finally {"]],
    "the server's error swallowed": [
      /swallowed/,
      ['client.tools()', 'client.tools().catch(() => ({}))'],
    ],
    "the starter's description": [/Not yet rewritten/, hotel('Runs a query on the HTL table.')],
    'a blank description': [/no description/, transfer('')],
    'no second tool': [/server lists htl_query/, inServer("'airport_transfer'", "'other'")],
    'a plain value for a result': [
      /A handler returns/,
      inServer(HANDLER, '({ city }) => transferIn(city),'),
    ],
    'the wrong data': [/For Berlin/, inServer('transferIn(city)', 'hotelIn(city)')],
    'tools taken by name': [
      /Name none of them/,
      ['...(await client.tools())', 'htl_query: (await client.tools()).htl_query'],
    ],
    'getWeather dropped': [/beside your own/, [', getWeather }', ' }']],
    "the server's tools last": [
      /in place of yours/,
      ['...(await client.tools()), getWeather', 'getWeather, ...(await client.tools())'],
    ],
    'never closed': [/still open/, ['await client.close();', '']],
    'closed only on success': [
      /stayed open/,
      [
        CLIENT,
        `const client = await createMCPClient({ transport });
        const { text } = await ${AGENT}.generate({ prompt: question });
        await client.close();
        return text; }`,
      ],
    ],
    'returned without await': [
      /Await the reply/,
      [
        /const \{ text \} = await agent.*\n.*/,
        'return agent.generate({ prompt: question }).then(({ text }) => text);',
      ],
    ],
  },
});
