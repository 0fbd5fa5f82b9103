// `npm run f8 -- --compare`
import {
  type Answerer,
  type Connection,
  EXIT,
  labelled,
  paragraph,
  print,
  traceRun,
} from '../../src/course/kit.ts';
import lesson from '../lesson.ts';
import { agent } from '../tools.ts';
import { lastSent } from './inspect.ts';

export async function compareLoops(answer: Answerer, model: Connection): Promise<number> {
  const asked = { question: lesson.queries[1]?.request ?? '', clock: new Date() };
  print(labelled('Answered by', model.source.label));
  const sent: string[] = [];
  for (const [name, loop] of [
    ['Your loop', answer],
    ['ToolLoopAgent', agent],
  ] as const) {
    const lines = lastSent(await traceRun(loop, model, asked));
    print(
      '',
      `${name}, in its last model call:`,
      ...lines.map((line) => paragraph(line, { lead: '  · ' })),
    );
    sent.push(lines.join('\n'));
  }
  print(
    '',
    sent[0] === sent[1]
      ? '✓ The two loops sent the same messages.'
      : '✗ The messages differ. A model may reply in two ways, so to test the loop alone: npm run check f8',
  );
  return EXIT.done;
}
