import { knowsRoutes, testOnStandIn } from '../../src/testing/kit.ts';
import lesson from '../lesson.ts';
import { LAUNDRY, UNSEEN_FOR_LOCKERS } from './questions.ts';

const about = {
  findPharmacies: /pharmac/i,
  getPlugType: /adapter/i,
  findLaundries: /laundr/i,
  getLkrSites: /luggage/i,
};
const turns = [
  { request: 'adapter do I need in Rome', tool: 'getPlugType', args: { city: 'Rome' } },
  { request: 'And in Tokyo?', tool: 'getPlugType', args: { city: 'Tokyo' } },
];

testOnStandIn(
  's4',
  knowsRoutes(
    [...turns, ...lesson.queries.filter(({ tool }) => tool), LAUNDRY, ...UNSEEN_FOR_LOCKERS],
    about,
  ),
);
