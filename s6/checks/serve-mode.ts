import { color, currentRun, EXIT, labelled, type Mode, note, print } from '../../src/course/kit.ts';
import { start } from '../kit/start.ts';
import { loadApp } from './app.ts';

export const serveChat: Mode['run'] = async ({ folder, connect }) => {
  const { route, agent, ownModel } = await loadApp(folder);
  const { model, source } = await connect();
  print(labelled('Answered by', source.label, color.cyan));
  if (source.kind === 'offline') {
    note(
      'It picks tools and writes no replies. Try "Book a room at H-22." For more: npm run doctor',
    );
  }
  // The page asks for approvals itself.
  const run = { model, source, clock: new Date(), approve: async (): Promise<boolean> => false };
  const isServing = await start(
    (request) => currentRun.run(run, () => route(request)),
    ownModel ? agent : undefined,
  );
  return isServing ? EXIT.done : EXIT.badInput; // The server keeps the process alive.
};
