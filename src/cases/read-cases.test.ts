import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../base/errors.ts';
import { scratch, TOOLS } from '../testing/fixtures.ts';
import { readCases } from './read-cases.ts';
import { casesToCsv } from './write-cases.ts';

const { write } = scratch();
const read = (name, content) => readCases(write(name, content), TOOLS);

const CASES = [
  { request: 'Rain in Zürich, today?', tool: 'getWeather', args: { city: 'Zürich' } },
  { request: 'Hi', tool: null },
];
const ROW = '"Rain in Zürich, today?",getWeather,"{""city"": ""Zürich""}"';
const CSV = `request,tool,args\n${ROW}\nHi,none,\n`;

describe('every form reads the same', () => {
  test.each([
    ['plain', 'a.csv', CSV],
    ['BOM and CRLF', 'a.csv', `\uFEFF${CSV.replaceAll('\n', '\r\n')}`],
    ['UTF-16', 'a.txt', Buffer.from(`\uFEFF${CSV}`, 'utf16le')],
    ['a title and blank rows', 'a.csv', `My "cases,,\n,,\n${CSV},,\n\n`],
    [
      'semicolons',
      'a.csv',
      'sep=;\nrequest;tool;args\nRain in Zürich, today?;getWeather;{"city":"Zürich"}\nHi;None',
    ],
    [
      'tabs and curled quotes',
      'a.tsv',
      'request\ttool\targs\nRain in Zürich, today?\tgetWeather\t{“city”: “Zürich”}\nHi\tnone\t',
    ],
    [
      'tabs and an empty first column',
      'a.tsv',
      '\trequest\ttool\targs\n\tRain in Zürich, today?\tgetWeather\t{"city":"Zürich"}\n\tHi\tnone\t',
    ],
    ['other headings', 'a.csv', ` Question ,Expected Tool,Input,\n${ROW},\n Hi , NONE ,,`],
    ['a header behind a hash', 'a.csv', `# ${CSV}`],
    ['a Markdown fence', 'a.csv', `\`\`\`csv\n${CSV}\`\`\`\n`],
    ['JSON', 'a.json', CASES],
    ['JSON under a key', 'a.json', JSON.stringify({ cases: CASES }, null, 2)],
    ['JSON Lines', 'a.jsonl', CASES.map((each) => JSON.stringify(each)).join('\n\n')],
    [
      'YAML',
      'a.yml',
      '- request: Rain in Zürich, today?\n  tool: getWeather\n  args: {city: Zürich}\n- {request: Hi, tool: none}',
    ],
  ])('%s', (_form, name, content) => expect(read(name, content)).toEqual(CASES));
});

test('quotes and JSON may be typed into a row as they are', () => {
  const typed = 'request,tool,args\n"Hi" I said,none\n"Rain, then?" ,getWeather,{"city": "Rome"}';
  expect(read('a.csv', typed)).toEqual([
    { request: '"Hi" I said', tool: null },
    { request: 'Rain, then?', tool: 'getWeather', args: { city: 'Rome' } },
  ]);
  expect(read('a.csv', 'request,tool,args\nx,getWeather,{"city":["Rome","Oslo"]}')).toEqual([
    { request: 'x', tool: 'getWeather', args: { city: ['Rome', 'Oslo'] } },
  ]);
});

test.each([
  ['a.txt', 'Hi\n\nQuestion, is it "wet"?\n'],
  ['a.csv', 'Request\nHi\nQuestion, is it "wet"?'],
  ['a.csv', 'request,tool\nHi,?\n"Question, is it ""wet""?",?'],
  ['a.json', ['Hi', { query: 'Question, is it "wet"?' }]],
])('requests with no label are read from %s', (name, content) => {
  expect(read(name, content)).toEqual([{ request: 'Hi' }, { request: 'Question, is it "wet"?' }]);
});

describe('a bad file is named with its line', () => {
  const bomb = [...'bcdefghi'].map(
    (name, at) => `${name}: &${name} [${`*${'abcdefgh'[at]},`.repeat(9)}]`,
  );
  test.each([
    [
      'a.csv',
      'request,tool\n"two\nlines",none\n\nx,getWether',
      /line 5: .*"getWether".*nearest name is getWeather/,
    ],
    [
      'a.csv',
      'request,tool\nx,\n,none',
      /line 2: there is no tool.*\n.*line 3: there is no request/,
    ],
    ['a.csv', 'request,tool\nRome, please,getWeather', /line 2: the row has more cells/],
    ['a.csv', 'request,tool\nx,none\n"open,none\n"y",getTime', /line 3: a quote opens/],
    ['a.yaml', '- request: x\n  tool: getWeather\n  args:\n  city: Rome', /line 1: args is empty/],
    ['a.yaml', '- tool: none\n  request: Card #4412', /line 2: YAML takes "#4412" for a comment/],
    ['a.csv', 'request,tool,args\nx,getWeather,Rome', /line 2: args must be a JSON object/],
    ['a.csv', 'request,tool,args\nx,getWeather,{"cty":1}', /line 2: .*"cty".*nearest name is city/],
    ['a.csv', 'request,tool,tool\nx,none,getTime', /two columns are called "tool"/],
    ['a.csv', 'x,getWeather', /no header/],
    ['a.csv', 'request,function\nx,getWeather', /line 2: .*"function" is not read/],
    ['a.yaml', '- request: x\n  tool: null\n- request: y\n  tool:', /line 3: .*it is blank/],
    ['a.csv', 'request,tool\n', /has no cases/],
    ['a.xlsx', 'PK\x03\x04', /not a text file/],
    [
      'a.json',
      '{"cases": [\n{"request": "[", "tool": null},\n\n{"request": "x"}]}',
      /line 4: there is no tool/,
    ],
    [
      'a.json',
      '[\n{"request": "x", "tool": null}\n{"request": "y"}\n]',
      /line 3: this is not valid JSON/,
    ],
    ['a.jsonl', '{"request": "x", "tool": null}\n\n{"request"', /line 3: this is not valid JSON/],
    [
      'a.yaml',
      '# notes\n- request: x\n  tool: none\n- request: y\n  tool: nope',
      /line 4: there is no tool "nope"/,
    ],
    ['a.yaml', '- request: x\n  tool: none\n  request: y', /line 3: .*request comes twice/],
    ['a.json', '['.repeat(100_000), /more than 64 levels/],
    ['a.yaml', '['.repeat(100_000), /more than 64 levels/],
    ['a.yaml', '- &a {request: x, tool: getWeather, args: {city: *a}}', /more than 64 levels/],
    ['a.yaml', `a: &a [x]\n${bomb.join('\n')}`, /alias more than 1000 times/],
    ['a.yaml', `a: &a ${'x'.repeat(20_000)}\nb: [${'*a,'.repeat(600)}]`, /aliases are written out/],
    ['a.csv', `request,tool${'\n'.repeat(200_000)}x,none`, /limit of 200,000 lines/],
    ['a.yaml', ' '.repeat(2_200_000), /limit of 2 MB/],
  ])('%s %#', (name, content, message) => expect(() => read(name, content)).toThrow(message));
});

test('a cell that a spreadsheet would run is written as text', () => {
  const csv = casesToCsv(['=1+1', '+1', '-1', '@a'].map((request) => ({ request, tool: null })));
  expect(csv).toBe("request,tool,args\n'=1+1,none,\n'+1,none,\n'-1,none,\n'@a,none,\n");
});

const text = fc.string({ unit: fc.constantFrom(...`=+-@'",;|\t\n {}[]:aé`), maxLength: 30 });

test('written cases read back unchanged', () => {
  const request = text.map((each) => each.trim()).filter(Boolean);
  const routing = fc.record({
    request,
    tool: fc.constant('getWeather'),
    args: fc.record({ city: text }),
  });
  fc.assert(
    fc.property(fc.array(routing, { minLength: 1 }), (cases) => {
      expect(read('a.csv', casesToCsv(cases))).toEqual(cases);
    }),
    { seed: 1 },
  );
});

test('any text gives cases or an input error', () => {
  fc.assert(
    fc.property(fc.constantFrom('csv', 'json', 'jsonl', 'yaml'), text, (ending, body) => {
      try {
        read(`a.${ending}`, ending === 'csv' ? `request,tool\n${body}` : body);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
