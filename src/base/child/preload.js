// Turns on TypeScript for a process that will load an agent. The SDK comes first because it is
// hundreds of plain JavaScript files, and each one that loads after tsx must pass through tsx.
import 'ai';
import 'zod';
import 'tsx';
