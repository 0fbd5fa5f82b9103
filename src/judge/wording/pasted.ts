import { wordsIn } from '../../lint/vocabulary.ts';

/** Fewer words in a row than this may be shared by chance. */
const SHORTEST_QUOTE = 4;

/** The runs of a request's words that only someone who was asking would write. */
function quotesOf(request: string): string[] {
  const words = wordsIn(request);
  // A name, a number, "I" or "my". The first word has its capital anyway.
  const personal = new Set(
    wordsIn(request.match(/(?<=\s)(\p{Lu}|\d|m[ye]\b)\S*/gu)?.join(' ') ?? ''),
  );
  const runs = words
    .map((_word, start) => words.slice(start, start + SHORTEST_QUOTE))
    .filter((run) => run.length === SHORTEST_QUOTE && run.some((word) => personal.has(word)));
  return [words, ...runs].map((run) => ` ${run.join(' ')} `);
}

/** The same for "a flight to Rome" as for "a flight to Oslo". */
function shapeOf(text: string): string {
  return ` ${wordsIn(text.trim().replace(/(?<=\s)\p{Lu}\p{Ll}+/gu, 'name')).join(' ')} `;
}

/** A description without the parts that quote one of these requests, whole or in part. */
export function withoutRequests(description: string, requests: readonly string[]): string {
  const quotes = requests.flatMap(quotesOf);
  const asked = new Set(requests.flatMap(wordsIn));
  const opensRequest = (text: string): boolean =>
    requests.some((request) => shapeOf(request).startsWith(shapeOf(text)));

  return description.replace(/(?:[^.?!,;:"“”()\n]|(?<=\d)[.,](?=\d))+/g, (part) => {
    const words = wordsIn(part);
    if (words.length >= SHORTEST_QUOTE && opensRequest(part)) return '';
    const text = ` ${words.join(' ')} `;
    const starts = quotes.map((quote) => text.indexOf(quote)).filter((index) => index >= 0);
    if (starts.length === 0) return part;
    const start = Math.min(...starts) + 1;
    const newWords = wordsIn(text.slice(start)).filter((word) => !asked.has(word));
    if (newWords.length >= SHORTEST_QUOTE) return part;
    // What leads up to a quote is the author's own, unless it is the request's own beginning.
    const lead = text.slice(0, start);
    return opensRequest(lead) ? '' : lead;
  });
}
