import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import {
  color,
  EXIT,
  InputError,
  labelled,
  type Mode,
  messageOf,
  note,
  print,
  replyText,
  shortPath,
  stateFolder,
  toolCallsOf,
  traceRun,
} from '../../src/course/kit.ts';
import { keepChatsIn } from '../kit/store.ts';

const FILE = join(stateFolder, 's7', 'chats.db');

function openStore(): void {
  try {
    mkdirSync(dirname(FILE), { recursive: true });
    keepChatsIn(FILE);
  } catch (error) {
    throw new InputError(
      `${shortPath(FILE)} cannot be opened: ${messageOf(error)}.`,
      `Close any other chat. To begin again, delete the folder ${shortPath(dirname(FILE))}.`,
    );
  }
}

export const chatInTerminal: Mode['run'] = async ({ answerer, connect }) => {
  openStore();
  const connection = await connect();
  print(labelled('Answered by', connection.source.label, color.cyan));
  note(`The store is ${shortPath(FILE)}. Type a message, and an empty line to stop.`);
  for await (const question of createInterface({ input: process.stdin })) {
    if (question.trim() === '') break;
    const trace = await traceRun(answerer, connection, { question });
    if (trace.failure)
      throw new InputError(trace.failure.message, 'Mend that, and start the chat again.');
    for (const { name, input } of toolCallsOf(trace))
      print(labelled('Called', `${name} ${JSON.stringify(input)}`, color.dim));
    print(labelled('TripMate', replyText(trace)));
  }
  process.stdin.destroy();
  return EXIT.done;
};
