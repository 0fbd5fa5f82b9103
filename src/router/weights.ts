// Fitted to the benchmark's cases and to fixtures/requests.ts.
// The points that bind values to parameters are in arguments/weights.ts.

/** Points for a word that the request and a tool share. */
export const WORDS = {
  anywhere: 1.6,
  /** Shared among the words of the name. */
  wholeName: 4,
  description: 1.2,
  /** Extra for the first word of a request, and half as much this many words in. */
  early: 1.2,
  earlyHalvesAt: 6,
  /** Scales down a verb such as "find". */
  plainVerb: 0.7,
  /** Scales down a name or other value that only the schema has, usually as an example. */
  insideValue: 0.5,
  /** For having every word of the request, as when it was pasted into the description. */
  wholeWording: 2,
  /** Scales down a tool that changes data, when the request only asks to see. */
  unaskedChange: 0.6,
};

/** Points for the values found for a tool. */
export const VALUES = {
  sure: 0.7,
  /** A member of an enum, or an example from the schema. */
  known: 0.5,
  allRequired: 1.3,
  /** For each of up to three required values fewer that are missing. */
  notMissing: 0.7,
  /** The binding scores that make a value sure, and weak. */
  sureFrom: 2,
  weakBelow: 1.5,
};

/** Signs for and against the best tool fitting at all. Together they must reach `enough`. */
export const FIT = {
  enough: -0.1,
  /** This far above `enough`, a tool needs no required value to bear it out. */
  sure: 1,
  /** This many words that the tool lacks outweigh a single word that it has. */
  straysAgainstOneWord: 2,
  /** A third of the description is as good as the whole name. */
  descriptionForName: 3,
  matchingWords: 1.4,
  shareExplained: 0.5,
  lastWordOfName: 0.75,
  shareOfNameAbsent: -1,
  values: 1.1,
  /** The more words a schema has, the more of them match by chance. */
  wordsInSchema: -0.75,
  /** Free text or an id may be in the request unnoticed. A missing date or number is really not there. */
  missingText: -0.8,
  missingOther: -1.3,
  /** "Book a hotel" gives no values, which is how many requests begin. */
  nothingGivenYet: 0.2,
};

/** How far behind the best tool another may be, in points, and still be tied with it. */
export const TIE = {
  always: 0.2,
  /** No tie, but close enough to ask. */
  narrow: 1,
  /** When no word and no value of the request tells the two apart. */
  onSameWords: 2,
  /** Then no lead is enough, if this share of their descriptions is the same. */
  sharedDescription: 0.6,
};
