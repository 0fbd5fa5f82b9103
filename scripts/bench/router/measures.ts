import { isRecord } from '../../../src/base/json.ts';
import { createRouter, type Decision, type RouterTool } from '../../../src/router/index.ts';
import type { Case, Cases } from './cases.ts';
import { type Peer, searchTerms } from './peers.ts';

/** What one router did with one case. */
interface Outcome {
  /** The first of its ranking is the expected tool. */
  right: boolean;
  accepted: boolean;
  decided: boolean;
}

type BySet<T> = Record<keyof Cases, T[]>;

export type Measures = Record<
  'top1' | 'select' | 'refuse' | 'balanced' | 'oneTool' | 'precision' | 'decided',
  number
>;

/** A fixed clock, so that the figures are the same on any day. */
export function routerFor(tools: RouterTool[]): (request: string) => Decision {
  return createRouter(tools, { now: () => new Date(2026, 0, 15) }).route;
}

export function share<T>(items: T[], test: (item: T) => boolean): number {
  return items.filter(test).length / Math.max(1, items.length);
}

function mapSets<T, U>(sets: BySet<T>, change: (item: T) => U): BySet<U> {
  return {
    select: sets.select.map(change),
    refuse: sets.refuse.map(change),
    arguments: sets.arguments.map(change),
  };
}

function measure(outcomes: BySet<Outcome>): Measures {
  const select = share(outcomes.select, ({ right, accepted }) => right && accepted);
  const refuse = share(outcomes.refuse, ({ accepted }) => !accepted);
  const decided = [...outcomes.select, ...outcomes.refuse].filter((outcome) => outcome.decided);
  return {
    top1: share(outcomes.select, ({ right }) => right),
    select,
    refuse,
    balanced: (select + refuse) / 2,
    oneTool: share(outcomes.arguments, ({ accepted }) => accepted),
    precision: share(decided, ({ right }) => right),
    decided: share(outcomes.select, (outcome) => outcome.decided),
  };
}

export function measureRouter(cases: Cases): Measures {
  return measure(
    mapSets(cases, ({ tools, request, expect }) => {
      const { status, ranking } = routerFor(tools)(request);
      return {
        right: ranking[0]?.tool === expect.tool,
        accepted: status === 'decided' || status === 'ask',
        decided: status === 'decided',
      };
    }),
  );
}

/** A peer only scores, so it is given the cut-off that suits it best on these very cases. */
export function measurePeer(peer: Peer, cases: Cases): Measures {
  const found = mapSets(cases, ({ tools, request, expect }) => {
    const best = peer(tools)(request);
    const terms = Math.max(1, searchTerms(request).length);
    return {
      right: (best?.tool ?? tools[0]?.name) === expect.tool,
      score: best?.score ?? 0,
      terms,
    };
  });
  // The score is tried as it is, over the root of the request's length, and over its length.
  const tries = [0, 0.5, 1].flatMap((power) => {
    const scaled = mapSets(found, ({ right, score, terms }) => ({
      right,
      score: score / terms ** power,
    }));
    const cutOffs = new Set([0, ...[...scaled.select, ...scaled.refuse].map(({ score }) => score)]);
    return [...cutOffs].map((cutOff) =>
      measure(
        mapSets(scaled, ({ right, score }) => ({
          right,
          accepted: score > cutOff,
          decided: score > cutOff,
        })),
      ),
    );
  });
  return tries.reduce((best, next) => (next.balanced > best.balanced ? next : best));
}

/** A refused case fills nothing, and so counts against `requiredRight`. */
export function measureValues(cases: Case[]): { precision: number; requiredRight: number } {
  const results = cases.map(({ tools, request, expect }) => {
    const { status, args } = routerFor(tools)(request);
    const right = Object.keys(args).filter((name) =>
      expect.args?.[name]?.some((accepted) => comparable(accepted) === comparable(args[name])),
    );
    const schema = tools[0]?.inputSchema as { required?: string[] } | undefined;
    return {
      verdicts: Object.keys(args).map((name) => right.includes(name)),
      complete:
        status === 'decided' && (schema?.required ?? []).every((name) => right.includes(name)),
    };
  });
  return {
    precision: share(
      results.flatMap(({ verdicts }) => verdicts),
      Boolean,
    ),
    requiredRight: share(results, ({ complete }) => complete),
  };
}

/** Strings are compared without case, spaces or light punctuation, and objects in any key order. */
function comparable(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) => {
    if (typeof part === 'string') return part.toLowerCase().replace(/[ ,./_*^-]/g, '');
    if (!isRecord(part)) return part;
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}
