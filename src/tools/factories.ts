// A factory is a function that makes tools, often from a session. Calling one with made-up
// arguments could do anything, so it is only recognised, by its text.
import { basename, extname } from 'node:path';

const MAKES_AN_AGENT = /\bnew [\w.]*Agent\(/;
const RETURNS_ONE_TOOL = /(?:=>|\breturn)\s*(?:\(0,\s*)?[\w.]*\b(?:tool|dynamicTool)\)?\(/;

export function factoriesIn(exported: Record<string, unknown>): string[] {
  return Object.keys(exported).filter((name) => {
    const text = typeof exported[name] === 'function' ? String(exported[name]) : '';
    return text.includes('inputSchema') || MAKES_AN_AGENT.test(text) || RETURNS_ONE_TOOL.test(text);
  });
}

/** The file that a person has to write, so that what the factories make can be read. */
export function wrapperFor(
  exported: Record<string, unknown>,
  names: string[],
  source: string,
): string {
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
