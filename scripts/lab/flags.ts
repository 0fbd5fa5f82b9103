export const LAB_FLAGS = {
  model: {
    value: 'MODEL',
    repeats: true,
    help: "As the MODEL setting, or agent for the agent's own. Give it twice to compare",
  },
  why: { help: 'Explain up to five misroutes, by changing one thing at a time' },
  odds: { help: 'Show the chance of each tool (Ollama only)' },
  'hide-names': { help: 'Send neutral names, so that the descriptions alone decide' },
  'first-call': { help: 'Judge only the first call of each reply' },
  repeat: { value: 'N', help: 'Sample each request N times, and give intervals' },
  temperature: {
    value: 'T',
    help: "It is otherwise the agent's, or on Ollama 0 (0.8 with --repeat)",
  },
  concurrency: { value: 'N', help: 'Calls at once. It is otherwise 8, or on Ollama 1' },
  shortlist: { value: 'N', help: 'Offer only the N tools that a search finds for each request' },
  'embedding-model': { value: 'NAME', help: 'Search by meaning too, such as with all-minilm' },
  'count-tokens': { help: "Count each tool's tokens instead of estimating (Ollama only)" },
  fresh: { help: 'Ask the model again, and replace the cached replies' },
  min: { value: 'PERCENT', help: 'Exit with 0 when at least this share passes: 90% or 0.9' },
  baseline: { value: 'FILE', help: 'Exit with 1 when a case that passed in FILE fails now' },
  'update-baseline': { help: 'Write this run to the --baseline file' },
  report: { value: 'FILE', repeats: true, help: 'Also write a report: FILE.md or FILE.html' },
  json: { help: 'Print the result as one JSON object' },
  junit: { value: 'FILE', help: 'Also write the result as JUnit XML' },
} as const;

/** An option of `lab()` as it is typed on the command line. */
export function flagFor(option: string): string {
  if (option === 'cases') return 'CASES';
  return `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}
