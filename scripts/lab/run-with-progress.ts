import { setFlagsFromString } from 'node:v8';
import { ModelError } from '../../src/base/errors.ts';
import { count } from '../../src/base/phrases.ts';
import { runLab } from '../../src/lab/run-lab.ts';
import { isCached } from '../../src/model/cache.ts';
import { note } from '../../src/views/terminal/output.ts';
import { trackProgress } from './progress.ts';

const LONG_RUN = 500;

export const runWithProgress: typeof runLab = async (connection, tools, cases, settings) => {
  const { source } = connection;
  const total = cases.length * (settings.repeat ?? 1);
  const isKept = isCached(source);
  if (source.note) note(source.note);
  if (source.kind === 'live') {
    const more = settings.why ? ', and about 8 for each misroute explained' : '';
    const kept = isKept && !settings.fresh ? ' Replies are kept, so a stopped run resumes.' : '';
    note(`Up to ${count(total, 'call')} to ${source.id}${more}.${kept}`);
  }
  // Over a long run, Node would let spent replies pile up to four times the memory in use.
  if (total > LONG_RUN) setFlagsFromString('--heap-growing-percent=50');
  const progress = trackProgress(total);
  const { onReply, onStage } = progress;
  try {
    return await runLab(connection, tools, cases, { ...settings, onReply, onStage });
  } catch (error) {
    if (!(error instanceof ModelError) || !isKept || progress.done === 0) throw error;
    const command = `The same command${settings.fresh ? ' without --fresh' : ''}`;
    const kept = `${progress.done} of ${total} replies are kept. ${command} resumes from there.`;
    throw new ModelError(error.message, `${error.fix}\n${kept}`);
  } finally {
    progress.stop();
  }
};
