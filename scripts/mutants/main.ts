// Alters each line that a TODO adds, and lists the changes that the lesson's check lets through.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { type Child, startChild } from '../../src/base/child/child.ts';
import { print } from '../../src/views/terminal/output.ts';
import { namedOrAllLessons } from '../authoring/lessons-and-model.ts';
import { mutantsOf } from './stryker.ts';

/** By lesson, each reason why a change does no harm, with the changes that it covers. */
const HARMLESS: Record<string, Record<string, string[]>> = parse(
  readFileSync(new URL('./harmless.yaml', import.meta.url), 'utf8'),
);
const startChecker = (): Child =>
  startChild(new URL('./job.ts', import.meta.url), { env: { MODEL: 'offline' } });

const named = process.argv.slice(2);
const lessons = (
  await Promise.all((named.length > 0 ? named : [undefined]).map(namedOrAllLessons))
).flat();
let unexplained = 0;
for (const { id, folder } of lessons) {
  const explained = Object.values(HARMLESS[id] ?? {}).flat();
  const mutants = await mutantsOf(folder);
  let checker = startChecker();
  let survivors = 0;
  for (const mutant of mutants) {
    // One that does not load, or that hangs, is stopped by the check too.
    const survives = await checker
      .call<boolean>('survives', { ...mutant, lesson: id })
      .catch(() => {
        checker.kill();
        checker = startChecker();
        return false;
      });
    if (survives) survivors++;
    if (!survives || explained.includes(mutant.change)) continue;
    unexplained++;
    print(`  ${id}/finish/${mutant.file}:${mutant.line}  ${mutant.change}`);
  }
  checker.kill();
  print(`${id}: ${mutants.length} tried, ${survivors} survived`);
}
if (unexplained > 0)
  print('For each change above, strengthen the check, or add it to scripts/mutants/harmless.yaml.');
process.exitCode = unexplained > 0 ? 1 : 0;
