export const FILE_LIMITS = {
  fileMegabytes: 10,
  /** YAML takes far more time and memory for each byte than the other formats. */
  yamlMegabytes: 2,
  /** Aliases in a YAML file, and repeats of one anchor when aliases hold aliases. */
  yamlAliases: 1000,
  /** Lists and objects inside one another. */
  depth: 64,
  /** In CSV, TSV and JSON Lines, blank ones included. */
  lines: 200_000,
  cases: 100_000,
  requestLength: 20_000,
  /** Expected in one reply. */
  calls: 100,
  tools: 10_000,
  mcpPages: 1000,
  mcpSeconds: 30,
  repeats: 100,
  concurrency: 100,
  baselineMegabytes: 50,
} as const;
