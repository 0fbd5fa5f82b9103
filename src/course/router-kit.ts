// What the lessons that are about the offline router need of it. kit.ts loads this when asked.
export { offline } from '../model/offline.ts';
export { createRouter } from '../router/index.ts';
export { isChangingVerb } from '../router/text/verbs.ts';
export { splitWords } from '../router/text/words.ts';
export { changesData } from '../router/tools/changes-data.ts';
