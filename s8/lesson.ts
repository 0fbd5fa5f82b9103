import { ensure, type Lesson, mentions, naming, toolCallsOf } from '../src/course/kit.ts';
import { HOTELS } from './hotels.ts';

const lesson: Lesson = {
  title: 'Test the whole task',
  queries: [
    {
      kind: 'a hotel, then a booking',
      request: 'Where can I stay in London?',
      steps: [
        { tool: 'findHotel', args: naming({ city: 'London' }), result: HOTELS.London },
        { user: 'Book it.' },
        { tool: 'bookRoom', args: { hotelId: HOTELS.London?.hotelId }, approval: 'granted' },
      ],
    },
  ],
  practice: [
    { request: 'Where can I stay in Rome?', tool: 'findHotel', args: naming({ city: 'Rome' }) },
    { request: 'Book hotel H-27.', tool: 'bookRoom', args: { hotelId: 'H-27' } },
  ],
  inspect(trace) {
    const [search, booking] = toolCallsOf(trace);
    if (search?.status !== 'done' || booking?.name !== 'bookRoom') return undefined;
    const { hotelId } = Object(search.output);
    ensure(mentions(JSON.stringify(booking.input), hotelId), {
      expected: `the hotel that was found, ${hotelId}, to be booked`,
      happened: `The model called bookRoom ${JSON.stringify(booking.input)}.`,
      advice:
        'No case of one call can catch this. Write the task that does (TODO 1), and then compare the result above with what the model read of it (TODO 2).',
    });
    return undefined;
  },
  needsLiveModel: 'Only a model can play your tasks, and show what they would catch.',
  hints: [
    'Both cases pass, and the wrong hotel is booked. What did the model need for its second call, and where should that have come from? Which case would notice if it had not?',
    'In s8/start/cases.yaml, give a case steps in place of tool. Write them in the order that they happen: a call with its result, a reply, what the user says next, and the booking with its args and approval. A step may have error in place of result, and its approval may be denied. The bug is in the toModelOutput of s8/start/agent.ts.',
    "A library's task has the steps { tool: findBook, result: { shelfMark: B-7 } }, { reply: true }, { user: Renew it. }, { tool: renewLoan, args: { shelfMark: B-7 }, approval: granted, error: Someone has reserved it. } and { reply: { matches: reserved|sorry } }.",
  ],
  debrief:
    'A case of one call tests your descriptions. A task also tests what lies between the calls: the results, the approvals, the loop and the last reply. You know that your tasks work, because each broken agent made one of them fail. And with the recording committed beside them, they run on every pull request, with no key and no model.',
};

export default lesson;
