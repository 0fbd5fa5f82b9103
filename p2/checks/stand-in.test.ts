import { testOnStandIn } from '../../src/course/test-kit.ts';

// It knows no question, so this also shows that the lesson asks only the router.
testOnStandIn('p2', []);
