import { EXIT } from '../../src/base/errors.ts';
import type { Claim } from '../../src/course/check/claim.ts';
import { cacheFolder, loadSubmission } from '../../src/course/check/submission.ts';
import { importDefault } from '../../src/course/course.ts';
import type { LoadedLesson } from '../../src/course/lesson.ts';
import { withCache } from '../../src/model/cache.ts';
import type { Connection } from '../../src/model/connection.ts';
import { note, print, printJson, startSpinner } from '../../src/views/terminal/output.ts';
import { color, labelled, paragraph } from '../../src/views/terminal/text.ts';
import { defineCommand } from '../command.ts';
import { connectLive, namedOrAllLessons } from './lessons-and-model.ts';

interface ClaimResult {
  lesson: string;
  says: string;
  expectation: boolean;
  holds: boolean;
  /** How many of the trials bore it out. */
  held: number;
  trials: number;
}

async function* testClaims(lesson: LoadedLesson, model: Connection): AsyncGenerator<ClaimResult> {
  const starter = await loadSubmission(lesson, 'pristine', model);
  const solution = await loadSubmission(lesson, 'finish', model);
  for (const { says, atLeast, expectation = false, trials } of await importDefault<Claim[]>(
    lesson.folder,
    'checks/claims.ts',
  )) {
    const results = await trials(starter, solution);
    const held = results.filter(Boolean).length;
    const holds = results.length > 0 && held >= (atLeast ?? results.length);
    yield { lesson: lesson.id, says, expectation, holds, held, trials: results.length };
  }
}

function renderResult({ lesson, says, expectation, holds, held, trials }: ClaimResult): string {
  const [mark, paint] = holds
    ? ['✓', color.green]
    : expectation
      ? ['~', color.yellow]
      : ['✗', color.red];
  const lead = `${mark} ${lesson.padEnd(3)} ${`${held}/${trials}`.padStart(5)}  `;
  return paragraph(expectation ? `${says} [expected of a larger model]` : says, {
    lead,
    paintLead: paint,
  });
}

export default defineCommand(
  {
    name: 'claims',
    summary: 'Reruns what the lessons say about a model, on the chosen one.',
    positionals: ['[LESSON]'],
    flags: {
      fresh: { help: 'Ask the model again instead of using cached replies' },
      json: { help: 'Print the results as one JSON object' },
    },
    example: 'npm run claims',
  },
  async ({ positionals: [named], flags }) => {
    const lessons = await namedOrAllLessons(named);
    const live = await connectLive('claims');
    const model = withCache(live, cacheFolder, { fresh: flags.fresh });
    note('Each trial is one model call or a few. Replies are cached, so a stopped run resumes.');
    if (!flags.json) print(labelled('Answered by', live.source.label, color.cyan), '');

    const claims: ClaimResult[] = [];
    const spinner = startSpinner('Testing claims');
    try {
      for (const lesson of lessons) {
        spinner.update(`Testing the claims of ${lesson.id}`);
        for await (const result of testClaims(lesson, model)) {
          claims.push(result);
          if (!flags.json) print(renderResult(result));
        }
      }
    } finally {
      spinner.stop();
    }

    const measured = claims.filter(({ expectation }) => !expectation);
    const holding = measured.filter(({ holds }) => holds).length;
    if (flags.json) printJson({ model: live.source.id, claims });
    else
      print(
        '',
        paragraph(
          `Claims that hold on this model: ${holding} of ${measured.length}. Many describe a small model's failure, so a larger one should break some.`,
        ),
      );
    return holding === measured.length ? EXIT.done : EXIT.failed;
  },
);
