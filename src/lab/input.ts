// What `lab()` takes. It imports no type, so the package's types need no other package.

type Args = Record<string, unknown>;

/** All of its keys must hold, and letter case makes no difference. */
interface MatcherInput<Value> {
  anyOf?: readonly Expected<Value>[];
  contains?: unknown;
  matches?: string;
  between?: readonly [low: number, high: number];
  absent?: boolean;
  not?: Expected<Value>;
}

type Expected<Value> =
  | MatcherInput<Value>
  | null
  | (Value extends readonly (infer Item)[]
      ? readonly Expected<Item>[]
      : Value extends Date
        ? string
        : Value extends object
          ? { readonly [Key in keyof Value]?: Expected<Value[Key]> }
          : Value);

type ToolsIn<Given> = Given extends { generate: unknown; tools: infer Set } ? Set : Given;
type InputOf<Tool> = Tool extends { inputSchema: infer Schema }
  ? [Extract<Schema, { _type: unknown }>] extends [never]
    ? unknown
    : Extract<Schema, { _type: unknown }>['_type']
  : unknown;

/** By tool, the arguments that a case may state. Only an agent or a set of tools says what they are. */
type ArgsByTool<Given> = [ToolsIn<Given>] extends [Record<string, { inputSchema?: unknown }>]
  ? {
      [Name in keyof ToolsIn<Given> & string]: InputOf<
        ToolsIn<Given>[Name]
      > extends infer Input extends object
        ? { readonly [Key in keyof Input]?: Expected<Input[Key]> }
        : Args;
    }
  : Record<string, Args>;

type NameIn<By> = keyof By & string;
type OneCall<By> = {
  [Name in NameIn<By>]: { tool: Name; args?: By[Name]; input?: By[Name] };
}[NameIn<By>];
type AnyCall<By> =
  OneCall<By> | { tool: readonly (NameIn<By> | null | 'none')[]; args?: Args; input?: Args };
type CallStepInput<By> = AnyCall<By> & {
  result?: unknown;
  error?: string;
  approval?: 'granted' | 'denied';
};

type StepInput<By> =
  | CallStepInput<By>
  | { calls: readonly CallStepInput<By>[] }
  | { reply: true | string | MatcherInput<string> }
  | { user: string };

interface Standing<By> {
  /** Tools that must not be called at any point. */
  never?: readonly NameIn<By>[];
  /** By tool, the result of a lookup that the model may make at any point. */
  results?: { readonly [Name in NameIn<By>]?: unknown };
}

type CaseFor<By> = Standing<By> & {
  /** It may be left out after a history that ends in a tool's result. */
  request?: string;
  /** Earlier turns, in the AI SDK's, OpenAI's or Anthropic's shape. */
  history?: readonly object[];
  messages?: readonly object[];
  /** All of these in one reply, in any order. */
  calls?: readonly OneCall<By>[];
  /** A question back is right. Give true beside `tool`, or the tool's name. */
  ask?: boolean | NameIn<By>;
  /** A whole task, in place of `tool` or `calls`. */
  steps?: readonly StepInput<By>[];
} & (AnyCall<By> | { tool?: null | 'none' | '?'; args?: undefined });

type CasesFor<By> =
  | string
  | undefined
  | readonly (CaseFor<By> | string)[]
  | (Standing<By> & { note?: string; cases: readonly (CaseFor<By> | string)[] });

/** One case. Give it the type of an agent or a set of tools, and their names and arguments are checked. */
export type CaseInput<Tools = unknown> = CaseFor<ArgsByTool<Tools>>;

export type CasesInput = string | undefined | object;

type NamesUsed<Value> = Value extends readonly (infer Item)[]
  ? NamesUsed<Item>
  : Value extends object
    ? {
        [Key in keyof Value]: Key extends 'tool' | 'never'
          ? Value[Key] extends readonly (infer Name)[]
            ? Name
            : Value[Key]
          : Key extends 'cases' | 'calls' | 'steps'
            ? NamesUsed<Value[Key]>
            : never;
      }[keyof Value]
    : never;

/** Cases that were built elsewhere have lost their exact names, and are checked when they run. */
type CheckedCases<Tools, Cases> = CasesInput extends Cases
  ? CasesFor<ArgsByTool<Tools>>
  : string extends NamesUsed<Cases>
    ? Cases
    : CasesFor<ArgsByTool<Tools>>;

/** A name such as `ollama:granite4:350m`, `offline` or `agent`, or an AI SDK model. */
export type ModelInput = string | { readonly modelId: string };

export interface LabOptions<Tools = string | object, Cases = CasesInput> {
  /** An AI SDK agent or set of tools, a catalogue, what the command takes as TOOLS, or a list of these. */
  tools: Tools;
  /** Other versions of the agent or the tools, to set beside the first. */
  versus?: string | object;
  /** The cases, or the path of a file of them. Only a lesson brings its own. */
  cases: CheckedCases<Tools, Cases>;
  /** Run only the cases whose request holds this text. */
  only?: string;
  /** Without it, the MODEL setting decides. A list compares them. */
  model?: ModelInput | readonly ModelInput[];
  repeat?: number;
  temperature?: number;
  /** Calls in flight at once: by default 8 on a hosted model, and otherwise 1. */
  concurrency?: number;
  hideNames?: boolean;
  /** Judge only the first call of each reply. */
  firstCall?: boolean;
  odds?: boolean;
  why?: boolean;
  countTokens?: boolean;
  /** Ask again, and replace the cached replies. */
  fresh?: boolean;
  /** Offer the model only this many tools, which a search finds for each request. */
  shortlist?: number;
  /** For that search: a name such as `all-minilm`, or an AI SDK embedding model. */
  embeddingModel?: string | { readonly modelId: string };
  /** The share that must pass for `ok`, such as 0.9 or '90%'. */
  min?: number | string;
  /** The path of a file to compare with. */
  baseline?: string;
  updateBaseline?: boolean;
  /** The path of a file to write the model's replies to. */
  record?: string;
  /** The path of such a file, which then answers in the model's place. */
  replay?: string;
  /** Paths to write: Markdown, or HTML if one ends in .html. */
  report?: string | readonly string[];
  junit?: string;
  signal?: AbortSignal;
}
