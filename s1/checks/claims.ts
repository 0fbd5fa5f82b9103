import { type Claim, eachInTurn } from '../../src/course/check/claim.ts';
import { UNSEEN } from './conversations.ts';
import { judgeFlight } from './memory.ts';

function findsTheCity(variant: 'pristine' | 'finish', wanted: boolean): Claim['trials'] {
  return (load) =>
    eachInTurn(UNSEEN, async (chat) => {
      const trace = await (await load(variant)).ask(chat.request, { followUps: chat.followUps });
      return (judgeFlight(trace, chat).kind === 'pass') === wanted;
    });
}

const claims: Claim[] = [
  {
    says: 'Sent only the new message, the model does not find the city that "there" means.',
    trials: findsTheCity('pristine', false),
  },
  {
    says: 'Sent the whole conversation, it looks up the flight to the right city.',
    trials: findsTheCity('finish', true),
  },
];

export default claims;
