import { testOnStandIn } from '../../src/testing/kit.ts';

// It knows no question, so this also shows that the lesson asks only the router.
testOnStandIn('p2', []);
