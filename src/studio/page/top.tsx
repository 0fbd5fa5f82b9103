import type { JSX } from 'preact';
import type { MenuEntry } from '../server/subjects.ts';
import { type Address, linkTo } from './use-address.ts';

export interface Place {
  subjects: MenuEntry[];
  subject: MenuEntry;
  page: Address['page'];
}

export function Top({ subjects, subject, page, file }: Place & { file?: string }): JSX.Element {
  const tab = (to: Address['page'], text: string): JSX.Element => (
    <a
      href={linkTo({ page: to, subject: subject.key })}
      aria-current={to === page ? 'page' : undefined}
    >
      {text}
    </a>
  );
  return (
    <header class="top">
      <h1>
        <img src="/icon.svg" alt="" width="26" height="26" />
        Tool School <span>Studio</span>
      </h1>
      <select
        aria-label="Lesson or tools"
        value={subject.key}
        onChange={(event) => location.assign(linkTo({ page, subject: event.currentTarget.value }))}
      >
        {subjects.map(({ key, label }) => (
          <option key={key} value={key}>
            {label}
          </option>
        ))}
      </select>
      <nav>
        {tab('test', 'Test')}
        {tab('run', 'Run')}
      </nav>
      {file && page === 'test' && (
        <p class="file">
          Watching <code>{file}</code>
          <span>, which drafts never change</span>
        </p>
      )}
    </header>
  );
}
