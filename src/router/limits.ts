export const LIMITS = {
  /** Characters in a request or a reply. A longer one is refused unread. */
  requestLength: 20_000,
  tools: 10_000,
  /** Levels of nesting in one schema, counting each `$ref` that is followed. */
  schemaDepth: 16,
  /** Subschemas in one schema. A few `$ref`s that each point twice at the next make millions. */
  schemaSize: 5_000,
} as const;
