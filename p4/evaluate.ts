import type { RoutingCase } from '../src/judge/first-call.ts';
import { isPass } from '../src/judge/outcome.ts';
import { labPlayer } from '../src/lab/play/player.ts';
import { runCases } from '../src/lab/run-cases.ts';
import { offline } from '../src/model/offline.ts';
import type { ToolSpec } from '../src/model/request.ts';

export interface Draft {
  description: string;
  /** How many requests went where they should. */
  score: number;
  outOf: number;
}

export interface Report {
  scoredBy: string;
  /** The first description's score, then each draft's. */
  scores: number[];
  best: Draft;
}

// The router is quick, free and the same everywhere. Any other connection would fit here.
const scorer = offline();
export const scoredBy: string = scorer.source.label;

function toolSpec(name: string, parameters: string[], description: string): ToolSpec {
  const properties = Object.fromEntries(
    parameters.map((key) => [key, { type: 'string' as const }]),
  );
  return { name, description, inputSchema: { type: 'object', properties, required: parameters } };
}

/** Gives getWeather this description, and has the lab route the requests among three tools. */
export async function evaluate(description: string, requests: RoutingCase[]): Promise<Draft> {
  const tools = [
    toolSpec('getCurrentTime', ['city'], 'Returns the local clock time in a city.'),
    toolSpec('getWeather', ['city'], description),
    toolSpec('getFlights', ['from', 'to'], 'Returns flights between two cities, with prices.'),
  ];
  // With the names hidden, the description earns the whole score.
  const results = await runCases(requests, labPlayer(scorer, { tools }, { hideNames: true }));
  return { description, score: results.filter(isPass).length, outOf: results.length };
}
