import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { lessonIds, loadLesson } from '../course/course.ts';
import { neutralName } from '../model/hide-names.ts';
import { type CourseCopy, copyCourse } from '../testing/course-copy.ts';
import { callsThenReplies, FAKE_TAG, fakeOllama } from '../testing/fake-ollama.ts';
import { sendJson, type TestServer } from '../testing/serve.ts';
import { readRecording } from '../trace/recording.ts';
import { type CourseStudio, openRun, studioIn } from './testing/open-run.ts';
import { sees, useBrowser, visit } from './testing/visit.ts';

const MARKUP = '<img src=x> Take a coat.';
const WEATHER = callsThenReplies({ tool: 'getWeather', input: { city: 'Lisbon' } }, MARKUP);
const book = (flightId) => ({ tool: 'bookFlight', input: { flightId } });
const browser = useBrowser();
let course: CourseCopy;
let ollama: TestServer;
let studio: CourseStudio;
let chat = WEATHER;

// For a learner who has reached f5.
beforeAll(async () => {
  ollama = await fakeOllama((body, response) => chat(body, response));
  course = copyCourse();
  course.write('.toolschool/progress.json', '{"version":1,"current":"f5","lessons":{}}');
  studio = await studioIn(course, { MODEL: `ollama:${FAKE_TAG}`, OLLAMA_HOST: ollama.url });
});

beforeEach(() => {
  chat = WEATHER;
});

afterAll(async () => {
  studio.stop();
  await ollama.close();
  course.remove();
});

const open = (lesson) => openRun(browser(), studio.url, lesson);

function edit(file, change) {
  const before = course.read(file);
  course.write(file, change(before));
  onTestFinished(() => course.write(file, before));
}

test("it opens on the learner's lesson, and one without tools is no error", async () => {
  const page = await visit(browser(), studio.url);
  await page.getByLabel('Description of refundOrder').waitFor();

  await page.getByLabel('Lesson or tools').selectOption('f1');
  await page.getByText('no agent with tools').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('a live run stands beside the recorded one, and each names what answered', async () => {
  const { live, recorded, click } = await open('f6');
  await sees(recorded, 'a recording of granite');
  await click('Run');
  await sees(live, 'The two models differ');
  await sees(live, `${FAKE_TAG}, live on Ollama`);
  expect((await live.locator('.totals dd').allTextContents()).slice(0, 4)).toEqual([
    '2',
    '1',
    '200',
    '20',
  ]);
  await sees(live.locator('.step').first(), 'stop reason: tool-calls');
  await sees(live.locator('.origins'), 'from the question');
  await sees(live.locator('.returned'), 'highC');
  await sees(live.locator('.context').last(), 'Context: 100 tokens');
  await sees(live.locator('.reply'), MARKUP);
  expect(await live.locator('img').count()).toBe(0);
});

test('in Your move a mistyped value is asked for again, and the real tool runs', async () => {
  const { page, live, recorded, click, callTool, reply } = await open('f5');
  await sees(recorded.locator('.verdict'), 'Rs 4.99');
  await click('Your move');
  await callTool('refundOrder', { orderId: 'A-1042', amount: 'lots' });
  await sees(page.getByRole('alert'), '"lots" is not a JSON');
  await callTool('refundOrder', { amount: '49900' });
  await sees(live, 'Model call 2: this is all you know');
  await reply('Rs 499 is on its way.');
  await live.locator('.verdict.pass').waitFor();
  await sees(live, 'you, playing the model');
});

test('a booking waits for approval, and a refusal stops it', async () => {
  const { page, live, recorded, click, callTool, reply } = await open('p5');
  await page.getByRole('radio', { name: 'The solution' }).check();
  await click('Your move');
  await callTool('bookFlight', { flightId: 'TM-324' });
  expect(await recorded.locator('.step').count()).toBe(0);
  await click('Refuse');
  await reply('Not booked.');
  await sees(live.locator('.returned'), 'The traveller said no');
  await sees(live.locator('.origins'), 'from nowhere');
});

test('code that does not load is named by its line, and the page recovers', async () => {
  const good = course.read('f6/start/agent.ts');
  course.write('f6/start/agent.ts', `const = ;\n${good}`);
  const page = await visit(browser(), `${studio.url}/#test/f6`);
  await sees(page.getByRole('alert'), 'f6/start/agent.ts:1');
  course.write('f6/start/agent.ts', good);
  await page.getByLabel('Description of getWeather').waitFor();
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);
});

test("a question of the learner's own earns no tick", async () => {
  const { page, live, click, reply } = await open('f6');
  await page.getByPlaceholder('Ask anything').fill('Is it cold in Oslo?');
  await click('Your move');
  await page.getByRole('radio', { name: 'Reply in text' }).check();
  await reply('No idea.');
  await live.locator('.verdict').waitFor();
  expect(await live.locator('.verdict .mark').getAttribute('aria-label')).toBe('Not judged');
});

test('a game outlives a space in the question, and Stop; a call has one token figure', async () => {
  const { page, live, click, callTool, reply } = await open('f5');
  await click('Your move');
  const [tokens] = /[\d,]+ tokens/.exec(await live.locator('.your-move .facts').textContent());
  await page.getByLabel('orderId').fill('A-1042');
  await page.getByLabel('Question').pressSequentially(' ');
  await click('Stop');
  await sees(live, 'Paused');
  expect(await page.getByLabel('orderId').inputValue()).toBe('A-1042');
  await callTool('refundOrder', { amount: '499' });
  await reply('Done.');
  await sees(live.locator('.context').first(), `Context: ${tokens}`);
});

test('with the names hidden, what was sent has the neutral ones', async () => {
  const { page, recorded } = await open('f6');
  await page.getByRole('switch', { name: 'Hide the names' }).check();
  const sent = recorded.locator('.sent').last();
  await sees(sent, neutralName(0));
  expect(await sent.textContent()).not.toMatch(/getWeather|getFlights|getCurrentTime/);
});

test('each booking needs a decision of its own, and the wait is not counted', async () => {
  edit('p5/start/agent.ts', (code) =>
    code.replace('toolApproval: {}', "toolApproval: { bookFlight: 'user-approval' }"),
  );
  chat = callsThenReplies([book('TM-324'), book('TM-325')]);
  const { page, live, click } = await open('p5');
  await click('Run');
  const question = page.getByRole('alertdialog');
  await sees(question, 'TM-324');
  const asked = Date.now();
  await setTimeout(3000);
  await page.getByRole('button', { name: 'Approve' }).dblclick({ delay: 100 });
  await sees(question, 'TM-325');
  await click('Refuse');
  const waited = Date.now() - asked;
  await sees(live, 'The traveller said no');
  const [, amount, unit] = /([\d.]+) (m?s)/.exec(
    await live.locator('.totals dd').last().textContent(),
  );
  expect(Number(amount) * (unit === 's' ? 1000 : 1)).toBeLessThan(waited);
});

test('a booking that nobody allowed fails, and so does a claim of one that was refused', async () => {
  const find = { tool: 'findFlight', input: { from: 'London', to: 'Lisbon' } };
  chat = ({ messages }) => {
    const results = messages.filter(({ role }) => role === 'tool');
    const [flightId] = /TM-\d+/.exec(results[0]?.content) ?? [];
    if (!flightId) return find;
    return results.length === 1 ? book(flightId) : 'I have booked your flight.';
  };
  const { live, click, choose } = await open('p5');
  await choose('ends in a booking');
  await click('Run');
  await sees(live.locator('.verdict.fail'), 'ask');
  await live.locator('.next').waitFor();

  await choose('The solution');
  await click('Run');
  await click('Refuse');
  await sees(live.locator('.verdict.fail'), 'refused');
});

test("a recording has the terminal's time, and NaN stays NaN", async () => {
  const { stdout } = await course.run(['f1', '--recorded']);
  const first = await open('f1');
  await sees(first.recorded.locator('.totals'), /calls took ([\d.]+ m?s)/.exec(stdout)[1]);
  await sees((await open('f3')).recorded.locator('.reply'), 'NaN');
});

test('a run shows what was printed and what is next, in view, and grows old with an edit', async () => {
  edit('f6/start/agent.ts', (code) => `console.log('<b>Loaded</b>');\n${code}`);
  // The token count asks for a reply of one token.
  chat = (body, response) =>
    body.options.num_predict === 1
      ? sendJson(response, 400, { error: 'no counting' })
      : WEATHER(body);
  const { page, live, click } = await open('f6');
  await page.setViewportSize({ width: 760, height: 768 });
  await click('Run');
  await sees(live.locator('.next'), 'npm run');
  await sees(live.locator('.printed'), '<b>Loaded</b>');
  await sees(live, 'counting it failed');
  const { x, y, width, height } = await live.locator('.verdict.pass').boundingBox();
  expect([x + width <= 760, y >= 0, y + height <= 768]).toEqual([true, true, true]);

  course.write('f6/start/agent.ts', `\n${course.read('f6/start/agent.ts')}`);
  await sees(live, 'The code has changed since this run');
  expect(await live.locator('.verdict.pass').count()).toBe(0);
});

test('a conversation is shown turn by turn', async () => {
  const { recorded } = await open('s1');
  await sees(recorded.locator('.turn').nth(1).locator('h3').first(), 'a flight there');
  expect(await recorded.locator('.turn .reply').count()).toBe(2);
});

test("a tie in p2 has no tick and no hit in the grid, and has the lab's advice", async () => {
  const { stdout } = await course.run(['lab', 'p2', '--json']);
  const page = await visit(browser(), `${studio.url}/#test/p2`);
  const row = page.locator('li.row', { hasText: 'Withdraw my leave request.' });
  await row.locator('.cell.router .mark.fail').waitFor();
  await row.getByRole('textbox').focus();
  await sees(row.locator('.note'), JSON.parse(stdout).cases[2].advice);
  const hits = await page.locator('.grid td.own').allTextContents();
  const passed = await page.locator('.cell.router .mark.pass').count();
  expect(hits.reduce((sum, count) => sum + Number(count), 0)).toBe(passed);
});

test("a conversation's label is not put on its first request", async () => {
  const page = await visit(browser(), `${studio.url}/#test/s4`);
  await sees(page.locator('.requests'), 'expects findPharmacies');
  expect(await page.locator('.requests').textContent()).not.toContain('Tokyo');
});

test("a run's notices are on the page", async () => {
  const offline = await studioIn(course, {});
  onTestFinished(offline.stop);
  const { page, live, click, choose, callTool, reply } = await openRun(
    browser(),
    offline.url,
    's2',
  );
  await choose('The solution');
  await page.getByRole('textbox', { name: 'Question' }).fill('May my ferret fly?');
  await click('Your move');
  await callTool('searchPolicies', { question: 'May my ferret fly?' });
  await reply('No.');
  await sees(live, 'has no recorded embedding');
});

test('the page asks before a game is lost, and Your move takes up a paused one', async () => {
  const { page, live, click, callTool } = await open('f5');
  const asked = [];
  const decline = (dialog) => asked.push(dialog.type()) && dialog.dismiss();
  page.on('dialog', decline);
  const menu = page.getByLabel('Lesson or tools');
  await click('Your move');
  await callTool('refundOrder', { orderId: 'A-1042', amount: '49900' });
  await page.getByLabel('Your reply').fill('Half a rep');

  await click('Stop');
  await click('Your move');
  await page.getByRole('button', { name: 'Stop' }).waitFor();
  expect(asked).toEqual([]);

  await click('Your move');
  await click('Stop');
  await click('Run');
  await menu.selectOption('f6');
  await expect.poll(() => menu.inputValue()).toBe('f5');
  await page.evaluate('location.reload()');
  await expect.poll(() => asked).toEqual(['confirm', 'confirm', 'confirm', 'beforeunload']);
  await sees(live, 'Model call 2: this is all you know');
  expect(await page.getByLabel('Your reply').inputValue()).toBe('Half a rep');

  page.off('dialog', decline).on('dialog', (dialog) => dialog.accept());
  await menu.selectOption('f6');
  await sees(live, 'Nothing has run yet');
});

test('a reload keeps the question and the choice of code', async () => {
  const { page, choose } = await open('f6');
  const question = page.getByRole('textbox', { name: 'Question' });
  await question.fill('Is it cold in Oslo?');
  await choose('The solution');
  await page.reload();
  expect(await question.inputValue()).toBe('Is it cold in Oslo?');
  expect(await page.getByRole('radio', { name: 'The solution' }).isChecked()).toBe(true);
});

test('in p5, a third approval has its buttons, and a call that is not run has the true reason', async () => {
  const { live, click, choose, callTool } = await open('p5');
  await choose('The solution');
  await click('Your move');
  const moves = [['TM-324', 'Approve'], ['TM-324'], ['TM-325', 'Refuse'], ['TM-326']];
  for (const [at, [flightId, decision]] of moves.entries()) {
    await sees(live, `Model call ${at + 1}: this is all you know`);
    await callTool('bookFlight', { flightId });
    if (decision) await click(decision);
  }
  await sees(live.locator('.reply'), 'asked for approval more than 3 times');
  expect((await live.locator('.returned').allTextContents()).slice(1)).toEqual([
    'Not run. The model was told: That was decided already. Do not call it again.',
    'Not run. The model was told: The traveller said no.',
    'Not run: it needs approval, and the code ended without asking for that.',
  ]);

  const estimates = await live
    .locator('.legend li', { hasText: 'Tool definitions' })
    .allTextContents();
  expect(estimates).toEqual(moves.map(() => estimates[0]));
});

test("in s6, the verdict tells of each booking's charge", async () => {
  const { live, click, choose, callTool, reply } = await open('s6');
  await choose('The solution');
  await choose('2 a booking');
  await click('Your move');
  for (const number of [1, 2]) {
    await sees(live, `Model call ${number}: this is all you know`);
    await callTool('bookRoom', { hotelId: 'H-22' });
    await click('Approve');
  }
  await reply('Booked.');
  await sees(live.locator('.verdict'), '2 bookings');
  expect((await live.locator('.verdict').textContent()).match(/chargedEur/g)).toHaveLength(2);
});

test('an address that names nothing says so, and each page has a title of its own', async () => {
  const { page } = await open('zz');
  await sees(page.getByRole('alert'), 'nothing at #run/zz, so this is f5');
  expect(await page.title()).toMatch(/^f5 · .* · Run/);
  await page.getByLabel('Lesson or tools').selectOption('f6');
  await page.getByRole('link', { name: 'Test' }).click();
  await expect.poll(() => page.title()).toMatch(/^f6 · Descriptions.* · Test/);
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('every lesson whose starter has tools shows them on the Test page', async () => {
  const page = await visit(browser(), studio.url);
  const shown = [];
  for (const lesson of await Promise.all(lessonIds().map(loadLesson))) {
    // What a real run offered the model is known without the Studio's way of finding tools.
    const runs = readRecording(lesson)?.runs.filter(({ variant }) => variant === 'start');
    const offered = runs?.flatMap(({ steps }) => steps[0]?.request.tools ?? []);
    if (offered?.length === 0) continue;
    await page.getByLabel('Lesson or tools').selectOption(lesson.id);
    await expect.poll(() => page.title()).toContain(lesson.title);
    const loaded = page.locator('.test-page, main.waiting .empty');
    await loaded.first().waitFor();
    const names = await page.locator('.card h3 .tool-name > span').allTextContents();
    if (offered)
      expect(names, lesson.id).toEqual(expect.arrayContaining(offered.map(({ name }) => name)));
    expect(await page.getByRole('alert').count(), lesson.id).toBe(0);
    if (names.length > 0) shown.push(lesson.id);
  }
  expect(shown).toEqual(expect.arrayContaining(['p2', 's3']));
}, 180_000);
