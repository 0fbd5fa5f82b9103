import { setFlagsFromString } from 'node:v8';
import { ModelError } from '../../src/base/errors.ts';
import { count } from '../../src/base/phrases.ts';
import { runEntrant } from '../../src/lab/run-entrant.ts';
import { isCached } from '../../src/model/cache.ts';
import { note } from '../../src/views/terminal/output.ts';
import { trackProgress } from './progress.ts';

const LONG_RUN = 500;

export const runWithProgress: typeof runEntrant = async (entrant, cases, options) => {
  const { source } = entrant.connection;
  const total = cases.length * options.repeat;
  const isKept = isCached(source);
  const hasTasks = cases.some(({ steps }) => steps);
  if (source.note) note(source.note);
  if (source.kind === 'live') {
    const calls = hasTasks
      ? `${count(total, 'sample')} on ${source.id}, with a call for each step`
      : `Up to ${count(total, 'call')} to ${source.id}`;
    const more = options.why ? ', and about 8 for each misroute explained' : '';
    note(`${calls}${more}.${isKept && !options.fresh ? ' A stopped run resumes.' : ''}`);
  }
  // Over a long run, Node would let spent replies pile up to four times the memory in use.
  if (total > LONG_RUN) setFlagsFromString('--heap-growing-percent=50');
  const progress = trackProgress(total);
  try {
    return await runEntrant(entrant, cases, options, {
      onSample: ({ trace }) =>
        progress.onReply({ cached: trace.steps.every((step) => step.cached) }),
      onStage: progress.onStage,
    });
  } catch (error) {
    if (!(error instanceof ModelError) || !isKept || progress.done === 0) throw error;
    const command = `The same command${options.fresh ? ' without --fresh' : ''}`;
    const kept = `${progress.done} of ${total} ${hasTasks ? 'samples' : 'replies'} are kept. ${command} resumes from there.`;
    throw new ModelError(error.message, `${error.fix}\n${kept}`);
  } finally {
    progress.stop();
  }
};
