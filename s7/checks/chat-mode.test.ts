import { expect, onTestFinished, test } from 'vitest';
import { copyCourse, finished, useStandIn } from '../../src/testing/kit.ts';

function freshCourse() {
  const course = copyCourse();
  onTestFinished(course.remove);
  return course;
}

test('--chat remembers in a second process what was said in the first', async () => {
  const course = freshCourse();
  const { env } = await useStandIn([
    { asks: /./, reply: ({ messages }) => `Heard: ${messages.join(' ')}` },
  ]);
  function say(line) {
    const child = course.spawn(['s7:finish', '--chat'], env);
    child.stdin.end(`${line}\n`);
    return finished(child);
  }
  expect(await say("It's one.")).toMatchObject({ status: 0 });
  expect(await say('Two.')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Heard: It's one. Two."),
  });
});

test('a damaged store is named, and left as it was', async () => {
  const course = freshCourse();
  const damaged = 'This is no database. '.repeat(20);
  course.write('.toolschool/s7/chats.db', damaged);
  const { status, stderr } = await course.run(['s7:finish', '--chat']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('chats.db cannot be opened')]);
  expect(course.read('.toolschool/s7/chats.db')).toBe(damaged);
});
