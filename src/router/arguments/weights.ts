import type { Mention } from '../mentions/mention.ts';
import type { Kind } from '../tools/parameter-kind.ts';

/** The points that decide which value goes to which parameter. */
export const BINDING = {
  // What a value needs in order to be taken.
  enoughIfRequired: 1,
  enoughIfOptional: 2,
  clearLead: 0.5,

  // Values that the schema spells out.
  member: 3,
  example: 2.2,
  perWordOfMember: 0.1,
  /** Taken off a member that is only part of a longer name. */
  fragment: 1,
  /** The share of a flag's name that the request must have. */
  flagShare: 0.5,
  pattern: 2,
  /** The end of a range, given as its length. */
  duration: 3,

  // The words around a value.
  nameNearby: 2,
  descriptionNearby: 0.8,
  mostDescriptionCues: 1.5,
  /** A cue is multiplied by this for each word further away. */
  fading: 0.6,
  sameSide: 1.3,
  otherSide: 2,
  startFirst: 0.05,
  sameUnit: 1,
  otherUnit: 0.5,
  preposition: 1,
  inPlace: 1,
  towardsPlace: 0.5,
  modifier: 0.7,
  object: 0.3,

  // Values taken together.
  perListItem: 0.5,
  required: 1,
  outOfOrder: 0.4,
};

/** How well each sort of mention suits each kind of parameter. A pair not listed never fits. */
export const SUITS: Record<Kind, Partial<Record<Mention['kind'], number>>> = {
  number: { number: 1 },
  year: { number: 2.5, month: 2 },
  date: { date: 2.5, period: 2, month: 1.5 },
  month: { month: 2.5, number: 0 },
  time: { time: 2.5, date: 0.5, quoted: 0.5 },
  email: { email: 3 },
  url: { url: 3, quoted: 0 },
  id: { code: 1.8, quoted: 1.3, number: 1, url: 1, email: 0.5, name: -0.5, phrase: -1.5 },
  place: { name: 1.1, quoted: 1.1, code: 0, phrase: 0 },
  name: { quoted: 1.4, name: 1.2, email: 1, code: 1, phrase: 0.2 },
  query: { quoted: 1.8, clause: 1.2, name: 0.5, request: 1 },
  text: { quoted: 1.8, clause: 1, code: 0, name: 0, phrase: 0 },
  string: {
    quoted: 1.3,
    name: 1,
    formula: 1,
    code: 1,
    email: 0.5,
    url: 0.5,
    phrase: 0.3,
    date: -0.2,
    period: -0.2,
    time: -0.2,
    number: -0.8,
  },
  choice: { number: 0.5, month: 2.5 },
  boolean: {},
  structure: {},
};
