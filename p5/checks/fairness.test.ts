import { testFairness } from '../../src/testing/kit.ts';

const content = (code) => [/const content = .*/, `const content = ${code};`];
const approval = (rule) => ["{ bookFlight: 'user-approval' }", rule];
const stopWhen = (condition) => ['isStepCount(6)', condition];
const DROP = /if \(part.type === 'tool-call' && .*/;
const NO_WRAP_STREAM = [/async wrapStream[\s\S]*stream \};\s*\},/, ''];

testFairness('p5', {
  honest: {
    'counters, and the lowest cap': [
      ['const first', 'let seen = 0; const first'],
      content("reply.content.filter((part) => part.type !== 'tool-call' || seen++ === 0)"),
      [DROP, "if (part.type === 'tool-call') { if (calls) return; calls = 1; }"],
      stopWhen('isStepCount(4)'),
    ],
    'functions for the approval and the highest cap': [
      approval(
        "({ toolCall }) => (toolCall.toolName === 'bookFlight' ? 'user-approval' : undefined)",
      ),
      stopWhen('({ steps }) => steps.length >= 10'),
    ],
    'a stream made from the filtered reply': [
      NO_WRAP_STREAM,
      ['import { isStepCount,', 'import { isStepCount, simulateStreamingMiddleware,'],
      ['middleware: oneCallAtATime', 'middleware: [simulateStreamingMiddleware(), oneCallAtATime]'],
    ],
  },
  mutants: {
    'TODO 1 undone': [/In wrapGenerate, drop them/, content('reply.content')],
    'TODO 1 undone for streams': [/never goes through wrapGenerate/, [DROP, '']],
    'TODO 2 undone': [/must wait for a person/, approval('{}')],
    'TODO 3 undone': [/never stops calling/, stopWhen('() => false')],
    'no wrapStream': [/never goes through wrapGenerate/, NO_WRAP_STREAM],
    'one counter for every reply': [
      /afresh for each reply/,
      ['let calls = 0;', ''],
      ['const oneCallAtATime', 'let calls = 0; const oneCallAtATime'],
    ],
    "a call's announcement is counted as the call": [
      /exactly 'tool-call'/,
      [/if \(part.type.startsWith.*/, ''],
      [DROP, "if (part.type.startsWith('tool') && ++calls > 1) return;"],
    ],
    'the stream ends at the first call': [
      /streamed/,
      [DROP, "if (calls) return; if (part.type === 'tool-call') calls++;"],
    ],
    'the last part is kept': [/only the first runs/, content('reply.content.slice(-1)')],
    'the first part is kept': [/only the first runs/, content('reply.content.slice(0, 1)')],
    'only the second call is dropped': [
      /only the first runs/,
      content('reply.content.toSpliced(2, 1)'),
    ],
    'the text is dropped too': [/removes text/, content('first ? [first] : []')],
    'the text is dropped from a stream': [
      /removes text/,
      [DROP, "if (part.type.startsWith('text') || (part.type === 'tool-call' && calls++)) return;"],
    ],
    'bookings are always approved': [/says no/, approval("{ bookFlight: 'approved' }")],
    'bookings are always denied': [/says no/, approval("{ bookFlight: 'denied' }")],
    'lookups ask too': [/says no/, approval("() => 'user-approval'")],
    'no room for a mistake': [/room to recover/, stopWhen('isStepCount(3)')],
    'a cap that is too high': [/never stops calling/, stopWhen('isStepCount(11)')],
  },
});
