import { wrapLanguageModel } from 'ai';
import { ModelError } from '../../base/errors.ts';
import { withCache } from '../../model/cache.ts';
import { type Connection, withFacts } from '../../model/connection.ts';
import { type CallOptions, defineModel, type Reply } from '../../model/define-model.ts';
import { requestKey, requestOf } from '../../model/request.ts';
import { eachCall } from '../../model/streams.ts';

const MOST_REMEMBERED = 5000;
const NOT_KEPT = new ModelError('The reply is not in the cache.', 'Ask the model.', 'needs-live');

export interface Replies {
  /** The model, behind the lab's cache. */
  asking(live: Connection): Connection;
  /** Gives the replies that the model has given before, and never reaches it. */
  recalling(live: Connection): Connection;
}

/**
 * The lab's cache leaves out an unusable reply, and all those of a model that is made in code. The
 * page must still be able to judge them by a new label, so the latest are also held in memory.
 */
export function keepReplies(cacheFolder: string): Replies {
  const remembered = new Map<string, Reply>();
  const keyOf = ({ source }: Connection, options: CallOptions): string =>
    [source.id, source.digest, requestKey(requestOf(options))].join();

  return {
    asking(live) {
      const middleware = eachCall(async (options, call) => {
        const reply = await call(options);
        const { request: _request, response: _response, ...kept } = reply;
        remembered.set(keyOf(live, options), withFacts(kept, { cached: true, wire: undefined }));
        const [oldest = ''] = remembered.keys();
        if (remembered.size > MOST_REMEMBERED) remembered.delete(oldest);
        return reply;
      });
      const { model } = withCache(live, cacheFolder);
      return { ...live, model: wrapLanguageModel({ model, middleware }) };
    },

    recalling(live) {
      const silent = defineModel(live.model, () => Promise.reject(NOT_KEPT));
      const { model } = withCache({ ...live, model: silent }, cacheFolder);
      const middleware = eachCall(
        async (options, call) => remembered.get(keyOf(live, options)) ?? call(options),
      );
      return { ...live, model: wrapLanguageModel({ model, middleware }) };
    },
  };
}
