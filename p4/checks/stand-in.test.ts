import { testOnStandIn } from '../../src/testing/kit.ts';
import { DRAFTS } from './drafts.ts';

testOnStandIn('p4', [
  { asks: 'pack for Lisbon', reply: DRAFTS.better },
  { asks: /hot or cold in Rome|windy in Porto/, reply: DRAFTS.full },
]);
