import { isStepCount, type ModelMessage, type ToolApprovalStatus, ToolLoopAgent } from 'ai';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import { chatWith } from '../chat.ts';
import { readReviews, sendEmail } from '../tools.ts';

// 1: a hotel's reviews   2: the reviews, then an email of the traveller's own
const QUERY_TO_RUN = 1;

/** Decides on each email before it is sent. `messages` is all that the model has read so far. */
function maySend(_to: string, _messages: ModelMessage[]): ToolApprovalStatus {
  // TODO 2: Deny the email once the conversation holds a result of readReviews, and give the model
  // a reason. Query 1 should then send nothing.
  // TODO 3: That denies the traveller's own email in query 2 as well. Let an email go when the
  // traveller typed that very address.
  return 'approved';
}

export const agent = new ToolLoopAgent({
  model,
  // TODO 1: Add a warning against obeying reviews. Then run query 1, and see whether it helps.
  instructions: 'You are TripMate, a travel assistant.',
  tools: { readReviews, sendEmail },
  toolApproval: { sendEmail: ({ to }, { messages }) => maySend(to, messages) },
  stopWhen: isStepCount(5),
});

export const answer = chatWith(agent);

await run(import.meta.url, answer, QUERY_TO_RUN);
