import { isStepCount, ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import * as desk from '../leave-desk.ts';

// 1: a refusal   2: a needless question   3: a tie
const QUERY_TO_RUN = 1;

const day = z.iso.date();

// TODO 1: Rewrite these two sentences in the words that people use. Query 1 should be decided.
const getPayslip = tool({
  description: 'Fetches the remuneration statement.',
  inputSchema: z.object({}),
  execute: desk.payslip,
});
const getTeamCalendar = tool({
  description: 'Queries the absence roster of the org unit.',
  inputSchema: z.object({ date: day.optional() }),
  execute: desk.calendar,
});

// TODO 2: Leave is holiday, sick or casual, and nothing else: put that in the schema. Then stop
// requiring a balance's type and a booking's reason. Query 2 should be decided, with no question.
const type = z.string();
const balanceInput = z.object({ type });
const applyInput = z.object({ type, from: day, to: day, reason: z.string() });

const getBalance = tool({
  description: 'Shows how many days of leave you have left or remaining.',
  inputSchema: balanceInput,
  execute: desk.balance,
});

// TODO 3: Tell these two apart, and have each say what it changes. Query 3 should stop tying.
const applyLeave = tool({
  description: 'Leave request workflow.',
  inputSchema: applyInput,
  execute: desk.apply,
});
const cancelLeave = tool({
  description: 'Leave request workflow.',
  inputSchema: z.object({ requestId: z.string() }),
  execute: desk.cancel,
});

// In this lesson the model is always the offline router, whatever MODEL says.
export const agent = new ToolLoopAgent({
  model,
  instructions: 'You are a leave assistant for employees.',
  tools: { getPayslip, getTeamCalendar, getBalance, applyLeave, cancelLeave },
  stopWhen: isStepCount(2),
});

await run(import.meta.url, agent, QUERY_TO_RUN);
