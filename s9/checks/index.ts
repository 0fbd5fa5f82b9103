import { LegacyOpenTelemetry, OpenTelemetry } from '@ai-sdk/otel';
import fc from 'fast-check';
import { flightsBetween } from '../../shared/tripmate/sample-data.ts';
import {
  type AgentModule,
  type Check,
  count,
  ensure,
  forAll,
  reloadAgent,
  type Submission,
  toolCallsOf,
} from '../../src/course/kit.ts';
import { spansOfRun } from '../kit/spans.ts';
import { checkInFor } from './inspect.ts';
import { catchesTheFault, ownCasesPass } from './task.ts';

const toolNames = fc.constantFrom('getFlight', 'checkIn');
const flightIds = fc
  .constantFrom('Oslo', 'Rome', 'Tokyo', 'Porto')
  .map((city) => flightsBetween('Paris', city)[0].flightId);

/** The SDK keeps one list for the whole process, which may have loaded the solution too. */
function withOnlyItsOwnTelemetry(folder: string): Promise<AgentModule> {
  globalThis.AI_SDK_TELEMETRY_INTEGRATIONS = globalThis.AI_SDK_TELEMETRY_INTEGRATIONS?.filter(
    (each) => !(each instanceof OpenTelemetry || each instanceof LegacyOpenTelemetry),
  );
  return reloadAgent(folder);
}

async function makesSpans({ folder, play }: Submission): Promise<void> {
  const { agent } = await withOnlyItsOwnTelemetry(folder);
  await forAll(fc.tuple(toolNames, flightIds), async ([tool, flightId]) => {
    const question = `Is check-in open for ${flightId}?`;
    const trace = await play(question, [{ tool, input: { flightId } }, 'It is.'], { code: agent });
    const spans = spansOfRun(trace);
    const named = (start: string): typeof spans =>
      spans.filter(({ name }) => name.startsWith(start));
    const chats = named('chat ');
    ensure(chats.length > 0, {
      expected: 'a chat span for each model call',
      happened: `The tracer got ${spans.map(({ name }) => name).join(', ') || 'no span'}.`,
      advice:
        'Register an OpenTelemetry from @ai-sdk/otel, and give it the tracer of s9/kit/tracing.ts.',
    });
    ensure(chats.length === trace.steps.length, {
      expected: `one span for each of ${count(trace.steps.length, 'model call')}`,
      happened: `There were ${chats.length}.`,
      advice: 'Each registration makes spans of its own. Register once, at the top of the file.',
    });
    const { 'gen_ai.input.messages': sent, 'gen_ai.output.messages': got } =
      chats[0]?.attributes ?? {};
    ensure(String(sent).includes(question) && String(got).includes(tool), {
      expected: "the spans to hold the traveller's words and the model's call",
      happened: 'One of them was not recorded.',
      advice: 'A task is made from both. Leave recordInputs and recordOutputs on for this lesson.',
    });
  });
}

function offersBothTools({ play }: Submission): Promise<void> {
  const requests = fc.oneof(
    fc.constantFrom('Check me in for', 'Check us both in on', 'I need a boarding pass for'),
    fc.constantFrom('Yes, do that for', 'Faites mon enregistrement pour', 'When is check-in for'),
  );
  return forAll(
    fc.tuple(
      requests,
      flightIds,
      fc.boolean(),
      fc.shuffledSubarray(['checkIn', 'getFlight'], { minLength: 1 }),
    ),
    async ([words, flightId, isNamed, tools]) => {
      const question = `${words} ${isNamed ? flightId : 'my flight'}.`;
      const moves = tools.map((tool) => ({ tool, input: { flightId } }));
      const trace = await play(question, [...moves, 'Done.'], { mayThrow: true });
      const calls = toolCallsOf(trace);
      const barred = tools.find((_tool, at) => calls[at]?.status !== 'done');
      ensure(!barred, {
        expected: `the model to be able to call ${tools.join(' and then ')} for "${question}"`,
        happened: `It could not call ${barred}.`,
        advice:
          'A model can call only what it is offered, and no list of words covers every way to ask. Leave that choice to the model.',
      });
    },
    40,
  );
}

export default {
  code: [
    { name: 'Each run leaves a trace', todo: 1, run: makesSpans },
    { name: 'A task catches the fault', todo: 2, run: catchesTheFault },
    { name: 'Both tools are offered, whatever the words', todo: 3, run: offersBothTools },
    { name: 'Your cases pass', needsModel: true, weight: 'essential', run: ownCasesPass },
  ],
  cases: [{ ...checkInFor('TM-114', 'Can you check us in on flight TM-114?'), todo: 3 }],
} satisfies Check;
