import { EXIT, InputError } from '../../src/base/errors.ts';
import { print } from '../../src/views/terminal/output.ts';
import { color, paragraph, plain } from '../../src/views/terminal/text.ts';
import { defineCommand } from '../command.ts';
import { writeCourse } from './write-course.ts';

const EXAMPLE = 'toolschool init my-course';

export default defineCommand(
  {
    name: 'init',
    summary: 'Writes a fresh copy of the course. DIR must be new or empty.',
    positionals: ['DIR'],
    example: EXAMPLE,
  },
  ({ positionals: [folder = ''] }) => {
    if (!folder.trim()) throw new InputError('init needs DIR.', `For example: ${EXAMPLE}`);
    writeCourse(folder);
    const steps = [`cd ${/\s/.test(folder) ? `"${folder}"` : folder}`, 'npm ci', 'npm start'];
    print(
      paragraph(`The course is in ${folder}. To begin:`, { lead: '✓ ', paintLead: color.green }),
      ...steps.map((step) => `  ${plain(step)}`),
    );
    return EXIT.done;
  },
);
