import { expect, test } from 'vitest';
import { pass } from '../../src/judge/outcome.ts';
import { createRouter } from '../../src/router/index.ts';
import lesson from '../lesson.ts';

const tie = lesson.queries.find(({ kind }) => kind === 'a tie');
const needing = (parameter) => ({
  type: 'object',
  properties: { [parameter]: { type: 'string' } },
  required: [parameter],
});

// None of these calls a tool, so only the decision can tell them apart.
test.each([
  ['Leave request workflow.', 'Leave request workflow.', 'fail'],
  ['Withdraws a leave request.', 'Cancels an absence.', 'fail'],
  ['Books new leave.', 'Withdraws a leave request.', 'pass'],
])('between %j and %j, the tie gets the verdict %s', (apply, cancel, kind) => {
  const decision = createRouter([
    { name: 'applyLeave', description: apply, inputSchema: needing('bookingId') },
    { name: 'cancelLeave', description: cancel, inputSchema: needing('requestId') },
  ]).route(tie.request);
  const outcome = lesson.judgeRouting(decision, pass('No tool was called.'), tie);
  expect(outcome.kind).toBe(kind);
  expect(lesson.judge({ question: tie.request, steps: [{ decision }] }, pass(''), tie)).toEqual(
    outcome,
  );
});
