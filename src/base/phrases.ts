// Pure, so that the Studio's page can use these too.

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en-US')} ${noun}${amount === 1 ? '' : 's'}`;
}

export function duration(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

/** Never rounds to 0% or 100% what is not quite that. */
export function percent(share: number): string {
  const rounded = Math.round(share * 100);
  if (rounded === 100 && share < 1) return '>99%';
  return rounded === 0 && share > 0 ? '<1%' : `${rounded}%`;
}

/** Cuts long text and says how much is missing, unless saying so would take more room. */
export function shorten(text: string, maxLength: number): string {
  const note = `… (${text.length - maxLength} more characters)`;
  return text.length <= maxLength + note.length ? text : text.slice(0, maxLength) + note;
}
