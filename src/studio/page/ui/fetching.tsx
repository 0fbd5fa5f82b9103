import type { JSX } from 'preact';

// The terminal's bar ends in these words.
const PROGRESS = /(\d+)% of [\d,]+ MB$/;

/** A model's first start: what is being done now, and how far a download has come. */
export function Fetching({ notices }: { notices: string[] }): JSX.Element {
  const [figures, percent] = PROGRESS.exec(notices.at(-1) ?? '') ?? [];
  return (
    <div class="fetching" role="status">
      <p class="doing">{notices.findLast((notice) => !PROGRESS.test(notice))}</p>
      {figures && (
        <>
          <progress value={Number(percent)} max={100} aria-label="Download" />
          <b>{figures}</b>
        </>
      )}
    </div>
  );
}
