import fc, { type Arbitrary } from 'fast-check';
import { CITY_NAMES } from '../../shared/tripmate/cities.ts';
import {
  type Check,
  ensure,
  ensurePassed,
  ensureQuestionSent,
  findRunFault,
  forAll,
  type Move,
  replyText,
  type ScriptedCall,
  type Submission,
  type Trace,
  toolCallsOf,
} from '../../src/course/kit.ts';
import { ensureNoCrash, ensureReplied, lastSent } from './inspect.ts';

const MOST_CALLS = 10;
const QUESTION = 'How is it there today?';
const A_CALL = { tool: 'getWeather', input: { city: 'Oslo' } };

function callsAbout(...cities: string[]): Arbitrary<ScriptedCall> {
  const input = fc.record({ city: fc.constantFrom(...cities) });
  return fc.record({ tool: fc.constantFrom('getWeather', 'getTime'), input });
}
const sound = callsAbout(...CITY_NAMES);
const throwing = callsAbout('Atlantis', 'Oporto');
const invented = fc.constant({ tool: 'getTide', input: { city: 'Porto' } });

/** Up to three replies that call tools. Any of them may begin with a few words. */
function repliesOf(calls: Arbitrary<ScriptedCall>): Arbitrary<Move[]> {
  const reply = fc.tuple(
    fc.subarray(['Let me look.']),
    fc.array(calls, { minLength: 1, maxLength: 3 }),
  );
  return fc.array(
    reply.map((parts) => parts.flat()),
    { maxLength: 3 },
  );
}

async function loop({ play }: Submission, script: Move[]): Promise<Trace> {
  const trace = await play(QUESTION, script, { mayThrow: true });
  ensureNoCrash(trace);
  if (trace.failure?.kind === 'crashed') ensurePassed(findRunFault(trace));
  ensureQuestionSent(trace);
  return trace;
}

function endsInReply(submission: Submission): Promise<void> {
  return forAll(repliesOf(sound), async (replies) => {
    const trace = await loop(submission, [...replies, 'All is well.']);
    ensureReplied(trace);
    ensure(trace.steps.length === replies.length + 1, {
      expected: 'the loop to end at the first reply that asks for no tool',
      happened: `That came in call ${replies.length + 1}, and your loop made ${trace.steps.length}.`,
      advice: 'Every call is paid for. Return as soon as result.toolCalls is empty.',
    });
  });
}

async function isCapped(submission: Submission): Promise<void> {
  const trace = await loop(submission, [A_CALL]);
  ensure(trace.steps.length <= MOST_CALLS, {
    expected: `at most ${MOST_CALLS} model calls`,
    happened: `The model kept asking for a tool, and got ${trace.steps.length}.`,
    advice: 'Nothing but your code ends such a loop. Count its rounds.',
  });
  ensure(replyText(trace).trim() && !trace.failure, {
    expected: 'a few words for the traveller when the cap is reached',
    happened: 'answer returned none.',
    advice: 'After the loop, return a sentence which says that TripMate could not finish.',
  });
}

/** An error may be worded with more around it, such as "Error: " in front. */
function isAlike(line: string, sdks: string): boolean {
  const [, error] = /: (".*" is not a city.*)/.exec(sdks) ?? [];
  return error ? line.includes(error.replace(/^".*"/, '')) : line === sdks;
}

function errorsIn(trace: Trace): number {
  return toolCallsOf(trace).filter(({ status }) => status === 'failed').length;
}

async function sendsTheSame(
  submission: Submission,
  calls: Arbitrary<ScriptedCall>,
  advice: string,
): Promise<void> {
  ensure((await loop(submission, [A_CALL, 'All is well.'])).steps.length > 1, {
    expected: 'a second model call, to compare',
    happened: 'Your code made one.',
    advice: 'This can be checked once the loop of TODO 1 is there.',
  });
  await forAll(repliesOf(calls), async (replies) => {
    const script = [...replies, 'All is well.'];
    const { agent } = submission.module;
    const own = await loop(submission, script);
    const sdk = await submission.play(QUESTION, script, { code: agent });
    const [yours, sdks] = [lastSent(own), lastSent(sdk)];
    const at = [...sdks, ''].findIndex((line, index) => !isAlike(yours[index] ?? '', line));
    ensure(at === -1, {
      expected: `as message ${at + 1}, what ToolLoopAgent sends: ${sdks[at] ?? 'nothing more'}`,
      happened: `Your loop sent: ${yours[at] ?? 'nothing more'}`,
      advice,
    });
    ensure(errorsIn(own) === errorsIn(sdk), {
      expected: `results that are marked as errors: ${errorsIn(sdk)}`,
      happened: `Your loop marked ${errorsIn(own)}.`,
      advice:
        "Give an error, and nothing else, the type 'error-text'. Some providers tell the model so.",
    });
  });
}

export default {
  code: [
    { name: 'The loop goes on until the model replies in words', todo: 1, run: endsInReply },
    { name: 'A model that never stops calling is stopped', todo: 1, run: isCapped },
    {
      name: 'Your loop sends the same messages as ToolLoopAgent',
      todo: 2,
      run: (submission) =>
        sendsTheSame(
          submission,
          sound,
          "Keep one list. In each round, add the model's own reply, and then a result for each of its calls, in their order.",
        ),
    },
    {
      name: 'A call to a tool that does not exist is answered once',
      todo: 2,
      run: (submission) =>
        sendsTheSame(
          submission,
          invented,
          'The SDK has answered that call in responseMessages. Run only staticToolCalls, and go on as long as toolCalls holds anything.',
        ),
    },
    {
      name: "The model reads a tool's error, and the other results too",
      todo: 3,
      run: (submission) =>
        sendsTheSame(
          submission,
          fc.oneof(sound, throwing),
          "In resultOf, catch the error and give its message as an output of type 'error-text'. It tells the model what to try next.",
        ),
    },
  ],
} satisfies Check;
