// The chats, in SQLite. This build of it is WebAssembly, so there is nothing to compile or start.
import type { ModelMessage } from 'ai';
import sqlite from 'node-sqlite3-wasm';

export interface Chat {
  id: string;
  /** The traveller who began it. */
  owner: string;
  messages: ModelMessage[];
}

function open(file: string): sqlite.Database {
  const opened = new sqlite.Database(file);
  opened.exec(`CREATE TABLE IF NOT EXISTS chats (
    id TEXT PRIMARY KEY, owner TEXT NOT NULL, messages TEXT NOT NULL
  )`);
  return opened;
}

// A query or a check must begin with no chats, so its database is in memory.
let database = open(':memory:');

/** From now on, chats outlive the process. */
export function keepChatsIn(file: string): void {
  database.close();
  database = open(file);
}

/** Any traveller's chat, or nothing if no chat has that id. */
export function loadChat(id: string): Chat | undefined {
  const row = database.get('SELECT owner, messages FROM chats WHERE id = ?', [id]);
  if (!row) return undefined;
  return { id, owner: String(row.owner), messages: JSON.parse(String(row.messages)) };
}

/** Replaces the chat that has this id. */
export function saveChat({ id, owner, messages }: Chat): void {
  database.run('REPLACE INTO chats VALUES (?, ?, ?)', [id, owner, JSON.stringify(messages)]);
}
