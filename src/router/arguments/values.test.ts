import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { NOW, tool } from '../fixtures/tool-sets.ts';
import { createRouter } from '../index.ts';

function argsOf(shape: z.ZodRawShape, request: string) {
  const decision = createRouter([tool('zap', 'Zaps. Read-only.', shape)], { now: NOW }).route(
    `Zap ${request}`,
  );
  expect(decision.status).not.toBe('refused');
  return decision.args;
}

const date = z.iso.date();
const text = z.string();

describe('one value', () => {
  test.each([
    [z.number(), 'Rs 1,25,000', 125000],
    [z.number(), '€2.5k', 2500],
    [z.number(), '-3.5', -3.5],
    [z.number(), '1e-9', 1e-9],
    [z.number(), 'two hundred and fifty', 250],
    [z.number(), '10kg', 10],
    [z.number(), '8%', 8],
    [z.number().max(1), '8%', 0.08],
    [z.number(), '$1.250,50', 1250.5],
    [z.number(), 'to minus 5', -5],
    [z.number(), 'two and a half thousand', 2500],
    [z.number(), '$50, sorry I mean $60', 60],
    [z.number(), 'from 3 to 5', 5],
    [z.number(), 'at 8', undefined],
    [z.number().describe('The point at which to zap'), 'at 8', 8],
    [z.number().describe('In dollars'), '$50', 50],
    [z.number().describe('In dollars'), '€50', undefined],
    [z.number().describe('In paise'), 'Rs 499', undefined],
    [z.number().describe('In minutes'), '20 mins', 20],
    [z.number().describe('In minutes'), '2 hours', undefined],
    [z.number().describe('In minutes'), '1 hour 30 minutes', undefined],
    [z.number().describe('In euros').optional(), '20 euros', 20],
    [z.number().describe('In Celsius'), '70 degrees Fahrenheit', undefined],
    [z.number(), 'LV-204', undefined],
    [z.number(), '12,50', undefined],
    [z.number(), '12345678901234567890', undefined],
    [z.int(), '2.5', undefined],
    [z.int().max(10), '11', undefined],
    [date, 'tomorrow', '2026-03-05'],
    [date, 'the day after tomorrow', '2026-03-06'],
    [date, 'on Wednesday', '2026-03-04'],
    [date, 'next Wednesday', '2026-03-11'],
    [date, 'last Friday', '2026-02-27'],
    [date, 'Friday next week', '2026-03-13'],
    [date, 'in two weeks', '2026-03-18'],
    [date, 'the 3rd of May', '2026-05-03'],
    [date, 'Dec 28', '2025-12-28'],
    [date, 'March 1st, 2027', '2027-03-01'],
    [date, '25/12/2026', '2026-12-25'],
    [date, '04/07/2026', undefined],
    [date, '2026-02-30', undefined],
    [date, 'next week', undefined],
    [date, 'since Monday', '2026-03-02'],
    [date, 'a week from tomorrow', undefined],
    [date, 'tomorrow. Today is 1 May 2027', '2027-05-02'],
    [date, 'next Friday, 13 March', '2026-03-13'],
    [text, '2019-2020', '2019-2020'],
    [text.describe('DD/MM/YYYY'), '3 May', '03/05/2026'],
    [text.describe('YYYY-MM-DD HH:MM'), 'tomorrow at 3pm', '2026-03-05 15:00'],
    [z.iso.datetime(), 'tomorrow', undefined],
    [z.iso.time(), 'at 7 in the evening', '19:00'],
    [z.iso.time(), 'at half past 7pm', '19:30'],
    [z.iso.time(), 'at quarter to midnight', '23:45'],
    [z.email(), 'to a.b@example.com.', 'a.b@example.com'],
    [z.url(), '(https://example.com/a?b=1)', 'https://example.com/a?b=1'],
    [text.regex(/^LV-\d+$/), 'A-1 and LV-204', 'LV-204'],
    [text, "'Don't Stop Me Now'", "Don't Stop Me Now"],
    [z.enum(['sick_leave', 'annual_leave']), 'sick', 'sick_leave'],
    [z.enum(['sick', 'casual']), 'not sick, casual', 'casual'],
    [z.enum(['sick', 'casual']), 'sick or casual', undefined],
    [z.enum(['sick', 'casual']), 'anything but sick', undefined],
    [text.regex(/^LV-\d+$/), 'all except LV-204', undefined],
    [z.enum(['March', 'February']), 'last month', 'February'],
    [z.array(z.number()), '[200,300,400]', [200, 300, 400]],
    [z.array(text), 'Anna, Bo Li and Cy', ['Anna', 'Bo Li', 'Cy']],
    [z.array(z.enum(['wifi', 'pool', 'gym'])), 'a pool and also wifi', ['pool', 'wifi']],
  ])('case %#', (schema, request, value) => {
    expect(argsOf({ value: schema }, request).value).toEqual(value);
  });
});

describe('each value goes to its own parameter', () => {
  const size = { width: z.number(), height: z.number() };
  const range = { start: date, end: date };
  const currency = z.enum(['USD', 'EUR']);
  test.each([
    [size, 'height 3 width 4', { width: 4, height: 3 }],
    [size, '4 and 3', { width: 4, height: 3 }],
    [size, '4', {}],
    [{ min: z.number().optional(), max: z.number().optional() }, 'no more than 9', { max: 9 }],
    [{ min: z.number().optional(), max: z.number().optional() }, 'more than 9', { min: 9 }],
    [{ fromCity: text, toCity: text }, 'from Paris via Zurich', { fromCity: 'Paris' }],
    [{ fromCity: text, toCity: text }, 'to Rome with Ryanair', { toCity: 'Rome' }],
    [{ outdoor: z.boolean() }, 'it, outdoor is not needed', { outdoor: false }],
    [range, 'the past 7 days', { start: '2026-02-26', end: '2026-03-04' }],
    [{ children: z.int(), adults: z.int() }, '5 adults 2 children', { adults: 5, children: 2 }],
    [{ max: z.int(), min: z.int() }, 'between 5 and 9', { min: 5, max: 9 }],
    [{ num1: z.int(), num2: z.int() }, 'two numbers: 40 and 50', { num1: 40, num2: 50 }],
    [range, 'until 9 May, from 2 May', { start: '2026-05-02', end: '2026-05-09' }],
    [range, 'from the 28th to the 2nd', { start: '2026-03-28', end: '2026-04-02' }],
    [{ end: date, start: date }, 'tomorrow', { start: '2026-03-05' }],
    [range, 'May 2-9', { start: '2026-05-02', end: '2026-05-09' }],
    [range, '28 Dec to 3 Jan 2027', { start: '2026-12-28', end: '2027-01-03' }],
    [range, '1 Dec to 9 Dec', { start: '2026-12-01', end: '2026-12-09' }],
    [range, 'from 9 May to 2 May', { start: '2026-05-09' }],
    [range, '2 nights from Friday', { start: '2026-03-06', end: '2026-03-08' }],
    [range, 'from 2 May for a week', { start: '2026-05-02', end: '2026-05-08' }],
    [range, 'for 1.5 days from Friday', { start: '2026-03-06' }],
    [range, 'from 2 May to Monday', { start: '2026-05-02', end: '2026-05-04' }],
    [range, 'last year', { start: '2025-01-01', end: '2025-12-31' }],
    [{ to: z.email(), cc: z.email().optional() }, 'from a@x.org to b@x.org', { to: 'b@x.org' }],
    [{ from: currency, to: currency }, 'how many EUR is 20 USD', { from: 'USD', to: 'EUR' }],
    [{ on: z.boolean() }, 'and turn off the light on the landing', { on: false }],
    [{ on: z.boolean() }, 'and turn the light on the landing off', { on: false }],
    [{ enabled: z.boolean() }, 'and switch it on', { enabled: true }],
    [{ song: text.optional() }, '"Hey Jude"', { song: 'Hey Jude' }],
    [range, 'this weekend', { start: '2026-03-07', end: '2026-03-08' }],
    [{ from: text, to: text }, 'from 9 to 11 March', { from: '2026-03-09', to: '2026-03-11' }],
    [{ from: text, to: text }, 'next week to Rome', { to: 'Rome' }],
    [{ location: text }, 'in Paris, Texas', { location: 'Paris, Texas' }],
    [{ location: text.max(10) }, 'in Paris, Texas', { location: 'Paris' }],
    [{ city: text }, 'in Paris, France', { city: 'Paris' }],
    [{ direct: z.boolean().optional() }, 'direct: false', { direct: false }],
    [{ direct: z.boolean().default(true) }, 'it', {}],
    [
      { stop: z.object({ city: text, nights: z.int() }) },
      '2 nights in Oslo',
      { stop: { city: 'Oslo', nights: 2 } },
    ],
  ])('case %#', (shape, request, args) => {
    expect(argsOf(shape, request)).toEqual(args);
  });
});
