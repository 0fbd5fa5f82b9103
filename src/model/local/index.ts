// The package's export, toolschool/local.
import { activity } from '../../base/activity.ts';

export { local } from './provider.ts';

// An app has no terminal of ours to show the first download, so that goes to stderr.
activity.on('notice', (text) => {
  if (activity.listenerCount('notice') === 1 && !process.send) console.error(text);
});
