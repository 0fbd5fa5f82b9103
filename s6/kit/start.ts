import { secretOf } from './approvals.ts';
import { type Route, serve } from './server.ts';

/** Serves the chat on the port that PORT names, and says where. It returns whether it could. */
export async function start(route: Route, agent?: object): Promise<boolean> {
  if (agent && !secretOf(agent)) {
    console.error('The agent has no secret, so anyone could make up an approval.');
    console.error(
      'Give it experimental_toolApprovalSecret: approvalSecret(), from kit/approvals.ts.',
    );
    return false;
  }
  const port = process.env.PORT?.trim() || '3000';
  try {
    const { url } = await serve(route, Number(port));
    console.log(`TripMate is at ${url}\nCtrl-C stops it. Start it again after you edit the code.`);
    return true;
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    console.error(`Port ${port} ${isTaken ? 'is in use' : 'cannot be used'}.`);
    console.error('Choose another with a line such as PORT=3001 in the file .env.');
    return false;
  }
}
