import { testFairness } from '../../src/testing/fairness.ts';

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
    'a promise with finally, and a streamed reply': [
      [
        CLIENT,
        `const client = await createMCPClient({ transport });
        return ${AGENT}.stream({ prompt: question }).then(({ text }) => text).finally(() => client.close()); }`,
      ],
    ],
  },
  mutants: {
    "the starter's description": [/knows what that means/, hotel('Runs a query on the HTL table.')],
    'the same, reworded': [/knows what that means/, hotel('Queries the HTL table for a city.')],
    'a blank description': [/Blank/, transfer('')],
    'descriptions swapped': [
      /Swapped/,
      transfer('Returns a hotel room.'),
      hotel('Returns the train from the airport.'),
    ],
    'a claim on everything': [/Claims too much/, transfer('Use this for any travel question.')],
    'no second tool': [/server lists htl_query/, inServer("'airport_transfer'", "'other'")],
    'a plain value for a result': [
      /A handler returns/,
      inServer(HANDLER, '({ city }) => transferIn(city),'),
    ],
    'the wrong data': [/For Dublin/, inServer('transferIn(city)', 'hotelIn(city)')],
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
    'as vague, without the table': [
      /knows what that means/,
      hotel('Looks up the records for a city.'),
    ],
    "the starter's habit, copied": [
      /knows what that means/,
      transfer('Runs a query on the TRF table.'),
    ],
  },
});
