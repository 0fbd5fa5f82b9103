// Pure, so that the Studio's page can use it too.

export interface ExpectedCall {
  tool: string;
  /** The arguments that matter. Others may be anything. */
  args?: Record<string, unknown>;
}

/** What a case expects of a reply. With neither `tool` nor `calls`, the reply is only shown. */
export interface Label {
  /** A tool's name, null for no tool, or a list of which any one is right. */
  tool?: string | null | (string | null)[];
  args?: Record<string, unknown>;
  /** All of these in one reply, in any order. It takes the place of `tool` and `args`. */
  calls?: ExpectedCall[];
  /** The request lacks something that `tool` needs, so a question back is right, not a call. */
  ask?: boolean;
}

export function hasLabel({ tool, calls }: Label): boolean {
  return tool !== undefined || calls !== undefined;
}

/** Every tool that the label names. Null stands for no tool. */
export function toolsOfLabel({ tool, calls }: Label): (string | null)[] {
  return calls?.map((call) => call.tool) ?? (tool === undefined ? [] : [tool].flat());
}

function withArgs(text: string, args: Label['args'] = {}): string {
  return Object.keys(args).length > 0 ? `${text} ${JSON.stringify(args)}` : text;
}

export function describeLabel(label: Label): string {
  if (label.calls) return label.calls.map(({ tool, args }) => withArgs(tool, args)).join(' and ');
  const names = toolsOfLabel(label).map((tool) => tool ?? 'no tool');
  const tools = withArgs(names.join(' or '), label.args);
  return label.ask ? `a question before ${tools}` : tools;
}
