import pLimit from 'p-limit';
import { type Connection, isOllama } from '../../model/connection.ts';
import type { LabTool } from '../../tools/lab-tool.ts';
import { tellingWords } from '../../tools/prose.ts';
import { askOnce } from '../../trace/ask-once.ts';
import type { Case } from '../case.ts';
import { type Assignment, assignment, type DraftKind } from './prompts.ts';
import { createSieve, type DropReason, requestsIn } from './sift.ts';

export interface DraftedCases {
  cases: Case[];
  kinds: DraftKind[];
  dropped: DropReason[];
}

const HOSTED_IN_FLIGHT = 8;
// At temperature 0, a small model writes the same request again and again.
const OLLAMA_SAMPLING = { temperature: 0.5, seed: 1 };
const WITHOUT_A_TOOL = 4;

/** For each of `tools`, the one most like it. The closest third of these pairs is returned. */
function mostAlike(tools: LabTool[], all: LabTool[]): LabTool[][] {
  const stems = new Map(
    all.map((tool) => {
      const words = tellingWords(`${tool.name} ${tool.description.slice(0, 300)}`, tool.name);
      return [tool, new Set(words.map(({ stem }) => stem))];
    }),
  );
  const likeness = (a: LabTool, b: LabTool): number => {
    const [own = new Set<string>(), theirs = new Set<string>()] = [stems.get(a), stems.get(b)];
    const shared = [...own].filter((stem) => theirs.has(stem)).length;
    return shared && shared / (own.size + theirs.size - shared);
  };
  const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;
  const pairs = tools.flatMap((tool) =>
    all
      .flatMap((rival) =>
        rival === tool ? [] : { pair: [tool, rival], score: likeness(tool, rival) },
      )
      .sort(byScore)
      .slice(0, 1),
  );
  return pairs
    .filter(({ score }) => score > 0)
    .sort(byScore)
    .slice(0, Math.max(2, Math.ceil(tools.length / 3)))
    .map(({ pair }) => pair);
}

/** One model call each. `tools` are those to draft for, out of `all`. */
export function planDrafts(tools: LabTool[], all: LabTool[], each: number): Assignment[] {
  const pairs = mostAlike(tools, all);
  return [
    ...tools.flatMap((tool) => [
      assignment('direct', each, [tool]),
      assignment('indirect', each, [tool]),
      ...pairs.flatMap((pair) => (pair[0] === tool ? assignment('near miss', each, pair) : [])),
    ]),
    assignment('no tool', Math.max(each, WITHOUT_A_TOOL), all),
  ];
}

export async function draftCases(
  connection: Connection,
  plan: Assignment[],
  onReply: (reply: { cached: boolean }) => void = () => {},
): Promise<DraftedCases> {
  const { source } = connection;
  async function ask({ question, example }: Assignment): Promise<string[]> {
    const settings = { history: example, toolChoice: undefined };
    const sampling = isOllama(source) && OLLAMA_SAMPLING;
    const [step] = (
      await askOnce(connection, { tools: [] }, question, { ...settings, ...sampling })
    ).steps;
    onReply({ cached: step?.cached ?? false });
    const requests = requestsIn(step?.text ?? '');
    // A reply that was cut off ends in half a request.
    return step?.stopReason === 'length' ? requests.slice(0, -1) : requests;
  }
  const limit = pLimit(source.hosted ? HOSTED_IN_FLIGHT : 1);
  // After a failure, nothing new starts.
  const replies = await limit.map(plan, ask).finally(limit.clearQueue);

  const whyDrop = createSieve();
  const drafts: DraftedCases = { cases: [], kinds: [], dropped: [] };
  for (const [index, from] of plan.entries()) {
    const enough = drafts.cases.length + from.wanted;
    for (const request of replies[index] ?? []) {
      if (drafts.cases.length === enough) break;
      const reason = whyDrop(request, from);
      if (reason) {
        drafts.dropped.push(reason);
        continue;
      }
      drafts.cases.push({ request, tool: from.tool?.name ?? null });
      drafts.kinds.push(from.kind);
    }
  }
  return drafts;
}
