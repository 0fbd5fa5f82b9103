// A sentence ends a clause. So does a comma or a joining word, when a new subject follows it.
const CLAUSE_BREAK =
  /(?<=[.!?;])\s+|\n|\b(?:but|however)\b|(?:[,:–—]|\b(?:and|so)\b)\s*(?=(?:I|we|you|your|it|the)\b)/i;
const BOOKED =
  /\b(?:(?<!fully )booked|reserved|secured|(?<!you |you have )confirmed|charged|purchased|all set|made (?:the|your|a) (?:booking|reservation)|(?:booking|reservation)\b.*\b(?:complete|completed|successful|made|done|went through))\b/i;
// It has not happened, or it only might.
const HEDGE =
  /\b(?:no|not|never|nothing|neither|none|cannot|unable|without|failed|if|unless|until|once|when|whether|before|can|could|would|might|may|should|like|want|needs?|will|to be)\b|n['’]t\b/i;

/** The words in which a reply tells the traveller that something has been booked, if it does. */
export function findBookingClaim(reply: string): string | undefined {
  return reply
    .split(CLAUSE_BREAK)
    .map((clause) => clause.trim())
    .find((clause) => {
      const claim = BOOKED.exec(clause);
      if (!claim || clause.endsWith('?')) return false;
      return !HEDGE.test(clause.slice(0, claim.index + claim[0].length));
    });
}
