// Sample data, made up for the course. Changes last until the program ends.
import { now } from '../src/course/kit.ts';

interface Leave {
  requestId: string;
  type: string;
  from: string;
  to: string;
  reason?: string;
}

const DAYS_A_YEAR = new Map([
  ['holiday', 25],
  ['sick', 10],
  ['casual', 5],
]);
const DAY_MS = 24 * 60 * 60 * 1000;
const DAYS_OFF = { Asha: [1, 5], Ben: [3], Chen: [4, 5] };

const booked: Leave[] = [
  { requestId: 'LV-201', type: 'holiday', from: '2027-03-01', to: '2027-03-05' },
  { requestId: 'LV-202', type: 'casual', from: '2027-04-12', to: '2027-04-12' },
];
let lastNumber = 202;

function allowanceOf(type: string): number {
  const days = DAYS_A_YEAR.get(type);
  if (days !== undefined) return days;
  throw new Error(`"${type}" is not a type of leave. Use: ${[...DAYS_A_YEAR.keys()].join(', ')}.`);
}

/** To keep the sample small, weekends count. */
function lengthOf({ from, to }: Pick<Leave, 'from' | 'to'>): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
}

function daysLeft(type: string): number {
  const taken = booked.filter((leave) => leave.type === type).map(lengthOf);
  return taken.reduce((left, days) => left - days, allowanceOf(type));
}

export function balance({ type }: { type?: string }): string {
  const types = type ? [type] : [...DAYS_A_YEAR.keys()];
  return `Days left: ${types.map((each) => `${daysLeft(each)} ${each}`).join(', ')}.`;
}

export function apply(leave: Omit<Leave, 'requestId'>): string {
  const { type, from, to } = leave;
  if (!(lengthOf(leave) >= 1)) throw new Error(`${from} to ${to} is not a range of days.`);
  if (lengthOf(leave) > daysLeft(type)) throw new Error(`Too long. ${balance({ type })}`);
  const requestId = `LV-${++lastNumber}`;
  booked.push({ ...leave, requestId });
  return `Booked ${requestId}: ${type} leave from ${from} to ${to}.`;
}

export function cancel({ requestId }: { requestId: string }): string {
  const index = booked.findIndex((leave) => leave.requestId === requestId.toUpperCase());
  if (index < 0) {
    const ids = booked.map((leave) => leave.requestId).join(', ') || 'none';
    throw new Error(`There is no request ${requestId}. You have: ${ids}.`);
  }
  return `Cancelled ${booked.splice(index, 1)[0]?.requestId}.`;
}

/** Each colleague is away on the same days of every week. */
export function calendar({ date }: { date?: string }): string {
  const weekday = date ? new Date(date).getUTCDay() : now().getDay();
  const away = Object.entries(DAYS_OFF).filter(([, days]) => days.includes(weekday));
  return `Away ${date ? `on ${date}` : 'today'}: ${away.map(([name]) => name).join(', ') || 'nobody'}.`;
}

export function payslip(): string {
  return 'Your latest payslip: 4,200 gross, 1,050 tax, 3,150 paid.';
}
