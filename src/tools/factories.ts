// A factory is a function that makes tools, often from a session. Calling one with made-up
// arguments could do anything, so it is only recognised, by its text.
import { basename, extname } from 'node:path';
import { isTool, registeredIn } from './recognize.ts';

const MAKES_AN_AGENT = /\b(?:new [\w.]*|create(?:React)?)Agent\)?\(/;
const RETURNS_ONE_TOOL =
  /(?:=>|\breturn)\s*(?:\(0,\s*)?[\w.]*\b(?:tool|(?:dynamic|create|define)Tool)\)?\(/;
const WRITES_A_SCHEMA = /[{,]\s*inputSchema\s*[:,}]/;
const RUNS_SOMETHING = /\b(?:(?:generate|stream)\w*|invoke|run|chat)\)?\(|\.execute\(/;

export function factoriesIn(exported: Record<string, unknown>): string[] {
  return Object.keys(exported).filter((name) => {
    const value = exported[name];
    if (typeof value !== 'function' || isTool(value) || registeredIn(value)) return false;
    return [WRITES_A_SCHEMA, MAKES_AN_AGENT, RETURNS_ONE_TOOL].some((sign) =>
      sign.test(String(value)),
    );
  });
}

/** The file that a person has to write, so that what the factories make can be read. */
export function wrapperFor(
  exported: Record<string, unknown>,
  factories: string[],
  source: string,
): string {
  const names = factories.filter((name) => !RUNS_SOMETHING.test(String(exported[name])));
  if (names.length === 0)
    return 'Define the agent or its tools outside any function that runs them, and export that: export const tools = { … }';
  const local = (name: string): string => (name === 'default' ? 'makeTools' : name);
  const isTyped = extname(source).includes('t');
  const call = (name: string): string => {
    const factory = exported[name] as () => unknown;
    const standIns = Array(factory.length).fill(isTyped ? '{} as never' : '{}');
    const wait = factory.constructor.name === 'AsyncFunction' ? 'await ' : '';
    return `${wait}${local(name)}(${standIns.join(', ')})`;
  };
  const agent = names.find((name) => MAKES_AN_AGENT.test(String(exported[name])));
  const used = agent ? [agent] : names;
  const imports = used.map((name) => (name === 'default' ? `default as ${local(name)}` : name));
  const entries = used.map((name) =>
    RETURNS_ONE_TOOL.test(String(exported[name]))
      ? `  ${local(name)}: ${call(name)},`
      : `  ...${call(name)},`,
  );
  const [exportName, value] = agent
    ? ['agent', call(agent)]
    : ['tools', ['{', ...entries, '}'].join('\n')];
  // A project without "type": "module" allows no await at the top of a file.
  const exportedValue = value.includes('await ') ? `(async () => (${value}))()` : value;
  return [
    `To test what a function makes, save this beside it as lab-tools${extname(source)}, and give that file. No tool is run, so an empty object will often do for an argument.`,
    '',
    `import { ${imports.join(', ')} } from './${basename(source)}';`,
    `export const ${exportName} = ${exportedValue};`,
  ].join('\n');
}
