import {
  type Case,
  ensure,
  isPlumbingFault,
  messagesOf,
  type Outcome,
  type Step,
  type Trace,
  toolCallsOf,
  turnsOf,
} from '../../src/course/kit.ts';

/** The first message names the traveller's flight. A summary may come at any point, so no step names a call. */
export function conversation(request: string, ...later: string[]): Case {
  const steps = later.flatMap((user) => [{ reply: true as const }, { user }]);
  return { request, steps, results: { getWeather: 'Sunny.', getFlight: 'It is on time.' } };
}

export function inspectChat(trace: Trace, { kind }: Outcome, { steps }: Case): string | undefined {
  const last = turnsOf(trace).at(-1);
  const [flight] = /TM-\d+/.exec(trace.question) ?? [];
  if (!steps || !last || !flight || trace.failure || isPlumbingFault(kind)) return undefined;
  const isTold = ({ request }: Step): boolean =>
    messagesOf(request).some(({ text }) => text.includes(flight));

  if (last.question.startsWith('[stranger]')) {
    ensure(!last.steps.some(isTold), {
      expected: "the stranger to get nothing of the traveller's chat",
      happened: `The model was sent "${trace.question}" along with the stranger's question.`,
      advice: "The browser chooses the chat's id. Look at who owns that chat (TODO 2).",
    });
    return "The stranger got nothing of the traveller's chat.";
  }

  const guess = toolCallsOf(last)
    .map(({ input }) => Object(input).flightId)
    .find((id) => id !== undefined && id !== flight);
  // The call that writes a summary has no tools.
  const asked = last.steps.find(({ request }) => request.tools.length > 0);
  const hasSummary = trace.steps.some(({ request }) => request.tools.length === 0);
  const whenLong = hasSummary
    ? 'The summary left it out. Ask for one that keeps every id. A small model needs that order first, and then the words, in one prompt (TODO 3).'
    : 'That message was among the older ones, which were dropped. Keep a summary of them (TODO 3).';
  ensure(asked && isTold(asked), {
    expected: `the last turn to tell the model that the flight is ${flight}`,
    happened: `Nothing that it was sent names ${flight}.${guess ? ` It looked up "${guess}".` : ''}`,
    advice: last.question.startsWith('[new tab]')
      ? 'Only the old tab had the history. Keep it on the server (TODO 1).'
      : whenLong,
  });
  ensure(!guess, {
    expected: `the model to look up no flight but ${flight}`,
    happened: `It was sent ${flight}, and looked up "${guess}".`,
    advice: 'Among many words, a small model can miss the one that matters. Keep a summary short.',
  });
  return `The model still knew the traveller's flight: ${flight}.`;
}
