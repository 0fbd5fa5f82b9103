export interface PolicyQuestion {
  request: string;
  /** The passage that answers it, if one does. */
  source?: string;
}

export const SHOWN: (PolicyQuestion & { kind: string })[] = [
  { kind: 'a heavy suitcase', request: 'How heavy can my suitcase be?', source: 'Baggage policy' },
  { kind: 'a kitten', request: 'Can I bring my kitten?', source: 'Pet policy' },
  { kind: 'wifi, which no policy covers', request: 'Is there wifi on board?' },
];

/** The README's own question, to which all-minilm finds the wrong passage nearest. */
export const BIKE = 'Am I allowed to take my bike?';

export const COVERED: PolicyQuestion[] = [
  { request: 'Can my son fly alone?', source: 'Child policy' },
  { request: 'I am expecting a baby. Can I still fly?', source: 'Pregnancy policy' },
  { request: 'Can I get my money back?', source: 'Cancellation policy' },
  { request: 'There is a typo in my surname.', source: 'Name policy' },
];

export const NOT_COVERED: PolicyQuestion[] = [
  { request: 'Can I pay with Bitcoin?' },
  { request: 'Can I use the lounge?' },
  { request: 'Do you have a loyalty programme?' },
];
