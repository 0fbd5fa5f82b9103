import type { FollowUp } from './memory.ts';

export const UNSEEN: FollowUp[] = [
  {
    request: 'What is the weather in Porto?',
    followUps: ['What does it cost to fly there from Madrid?'],
    there: 'Porto',
  },
  {
    request: 'Is it raining in Tokyo?',
    followUps: ['Find me a flight there from London.'],
    there: 'Tokyo',
  },
];
