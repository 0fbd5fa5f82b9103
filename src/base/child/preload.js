// Turns on TypeScript for a process that will load an agent. The packages that every run needs come
// first: they are plain JavaScript, and each file that loads after tsx must pass through tsx.
import '@exodus/bytes/encoding-lite.js';
import 'ai';
import 'fastest-levenshtein';
import 'p-limit';
import 'picocolors';
import 'fast-wrap-ansi';
import 'zod';
import 'tsx';
