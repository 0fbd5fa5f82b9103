import { EXIT } from '../../src/base/errors.ts';
import { attachTerminal, print, reportError } from '../../src/views/terminal/output.ts';
import { defineCommand } from '../command.ts';
import { benchLab } from './lab.ts';
import { benchLesson } from './lesson.ts';

const bench = defineCommand(
  {
    name: 'bench',
    runner: 'npm run',
    summary:
      'Times a lesson run and the lab against an instant local server, each beside a bare script.',
    flags: {
      lesson: { value: 'LESSON', help: 'The lesson to time. The npm script names one' },
      'no-lab': { help: 'Leave out the lab, which takes a few minutes' },
    },
    example: 'npm run bench -- --no-lab',
  },
  async ({ flags }) => {
    if (flags.lesson) await benchLesson(flags.lesson);
    print('');
    if (!flags['no-lab']) await benchLab();
    return EXIT.done;
  },
);

attachTerminal();
process.exitCode = await bench.run(process.argv.slice(2)).catch(reportError);
