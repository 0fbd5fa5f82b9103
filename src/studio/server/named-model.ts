import { AsyncLocalStorage } from 'node:async_hooks';
import { activity } from '../../base/activity.ts';
import { connect } from '../../model/connect.ts';
import type { Connection } from '../../model/connection.ts';
import type { ParsedChoice } from '../../model/model-choice.ts';

/** What a slow start has said so far, such as a download's size and how far it has come. */
export type OnNotices = (notices: string[]) => void;

export interface NamedModel {
  /** Those who ask while it is starting share that start, and hear its notices from the first. */
  connect(onNotices?: OnNotices): Promise<Connection>;
  /** Waits for a start that is under way, however it ends. */
  settled(): Promise<unknown>;
}

interface Start {
  connection: Promise<Connection>;
  notices: string[];
  listeners: OnNotices[];
}

export function namedModel(choice: ParsedChoice): NamedModel {
  let start: Start | undefined;
  // Tools that load at the same time have notices of their own.
  const isStarting = new AsyncLocalStorage<boolean>();

  function hear(notice: string): void {
    if (!isStarting.getStore()) return;
    start?.notices.push(notice);
    for (const listener of start?.listeners ?? []) listener(start?.notices ?? []);
  }

  function begin(): Start {
    activity.on('notice', hear);
    const connection = isStarting
      .run(true, () => connect(choice))
      .finally(() => {
        activity.off('notice', hear);
        start = undefined;
      });
    return { connection, notices: [], listeners: [] };
  }

  return {
    connect(onNotices) {
      start ??= begin();
      if (onNotices) start.listeners.push(onNotices);
      if (start.notices.length > 0) onNotices?.(start.notices);
      return start.connection;
    },
    settled: async () => start?.connection.catch(() => {}),
  };
}
