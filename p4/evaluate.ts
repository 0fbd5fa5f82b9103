import { type Case, isPass, putCases, router, type ToolSpec } from '../src/course/kit.ts';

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
const scorer = (await router()).offline();
export const scoredBy: string = scorer.source.label;

function toolSpec(name: string, parameters: string[], description: string): ToolSpec {
  const properties = Object.fromEntries(
    parameters.map((key) => [key, { type: 'string' as const }]),
  );
  return { name, description, inputSchema: { type: 'object', properties, required: parameters } };
}

/** Gives getWeather this description, and has the lab route the requests among three tools. */
export async function evaluate(description: string, requests: Case[]): Promise<Draft> {
  const tools = [
    toolSpec('getCurrentTime', ['city'], 'Returns the local clock time in a city.'),
    toolSpec('getWeather', ['city'], description),
    toolSpec('getFlights', ['from', 'to'], 'Returns flights between two cities, with prices.'),
  ];
  // With the names hidden, the description earns the whole score.
  const results = await putCases(scorer, { tools }, requests, { hideNames: true });
  return { description, score: results.filter(isPass).length, outOf: results.length };
}
