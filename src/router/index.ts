export { createRouter } from './create-router.ts';
export { RouterError } from './router-error.ts';
export type { Decision, Router, RouterOptions, RouterTool } from './types.ts';
