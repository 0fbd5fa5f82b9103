import { basename } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRouter } from '../../../src/router/index.ts';
import { measureHard, ownHardFiles, readHardSet } from './hard.ts';

const SEEDED = { seed: 20260304, numRuns: 300 };
const sets = ownHardFiles().map((file) => ({
  name: basename(file, '.yaml'),
  ...readHardSet(file),
}));

/** The requests that are still misread, and how many plain ones still get a question or a refusal. */
const KNOWN = {
  clinic: [[], 1],
  gym: [['Rate Jonas 5 stars. I was being sarcastic', 'Gift a day pass'], 1],
  home: [['Would you unlock the front door for a stranger?'], 5],
  hotel: [['Issue vouchers for table 12'], 5],
  office: [[], 10],
  rental: [[], 2],
  school: [['What happens to my grade if I drop HIS-115?', 'Top up my card to £15'], 0],
  servers: [[], 0],
  shop: [[], 1],
};

test.each(sets)('the $name set has no new mistake', (set) => {
  const { wrong, undecided } = measureHard(set);
  const [misread, mostUndecided] = KNOWN[set.name];
  expect(wrong.map(({ request }) => request)).toEqual(misread);
  expect(undecided.length, JSON.stringify(undecided)).toBeLessThanOrEqual(mostUndecided);
});

describe('an instruction that is decided', () => {
  // One bare command each, with no free text that would swallow the words put after it.
  const changes = sets.flatMap(({ name, tools, now, cases }) => {
    const router = createRouter(tools[name], { now: () => new Date(now) });
    return cases
      .filter(({ group, replies }) => group === 'plain' && replies.length === 0)
      .map(({ request }) => ({ router, request, decision: router.route(request) }))
      .filter(({ decision }) => decision.status === 'decided' && decision.confirm)
      .filter(({ decision }) => decision.evidence.words.some(({ start }) => start === 0))
      .filter(({ request }) => !/saying|because|Remind|[:,!.] |[.!?]$|^[A-Z]{3}/.test(request));
  });
  const framed = (frames: string[], check) => {
    expect(changes.length).toBeGreaterThan(50);
    const property = fc.property(
      fc.constantFrom(...changes),
      fc.constantFrom(...frames),
      (change, frame) => {
        const inner = change.request[0].toLowerCase() + change.request.slice(1);
        check(change.router.route(frame.replace('_', () => inner)), change.decision);
      },
    );
    fc.assert(property, SEEDED);
  };

  test('stays the same call when it is put politely', () => {
    framed(['Please _', 'Could you _?', "Hi, I'd like to _. Thanks!"], (polite, { tool, args }) =>
      expect(polite).toMatchObject({ status: 'decided', tool, args }),
    );
  });

  test('is not decided once it is questioned, reported, denied or made to wait', () => {
    const questions = ['How do I _?', 'Should we _', 'Why did you _?'];
    const others = [
      'They told me to _',
      'Never _',
      'If it rains, _',
      '_ unless I call',
      '_. No, wait',
    ];
    framed([...questions, ...others], (changed) => expect(changed.status).not.toBe('decided'));
  });

  test('is not decided beside a value that it has no use for', () => {
    framed(['_ ZQ-77', '_ or 977', '_ at 03/04'], (changed, { args }) =>
      expect(changed.status === 'decided' && changed.args).not.toEqual(args),
    );
  });
});
