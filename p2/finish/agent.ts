import { isStepCount, ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { model } from '../../shared/model.ts';
import { run } from '../../shared/run.ts';
import * as desk from '../leave-desk.ts';

// 1: a refusal   2: a needless question   3: a tie
const QUERY_TO_RUN = 1;

const day = z.iso.date();

// TODO 1, done: one sentence each, in the words of the requests.
const getPayslip = tool({
  description: 'Shows your own salary: how much you were paid, and the tax.',
  inputSchema: z.object({}),
  execute: desk.payslip,
});
const getTeamCalendar = tool({
  description: 'Shows who in the team is away or out of the office.',
  inputSchema: z.object({ date: day.optional() }),
  execute: desk.calendar,
});

// TODO 2, done: a fixed list is an enum, and what the tool can do without is optional.
const type = z.enum(['holiday', 'sick', 'casual']);
const balanceInput = z.object({ type: type.optional() });
const applyInput = z.object({ type, from: day, to: day, reason: z.string().optional() });

const getBalance = tool({
  description: 'Shows how many days of leave you have left or remaining.',
  inputSchema: balanceInput,
  execute: desk.balance,
});

// TODO 3, done: each opens with the change that it makes, in verbs that the other lacks.
const applyLeave = tool({
  description: 'Books new leave when you want to take time off.',
  inputSchema: applyInput,
  execute: desk.apply,
});
const cancelLeave = tool({
  description: 'Cancels or withdraws a leave request.',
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
