import type { CommandTable } from '../command.ts';

export const LAB_COMMANDS: CommandTable = {
  route: () => import('./route.ts'),
  lab: () => import('./lab.ts'),
  lint: () => import('./lint.ts'),
  cases: () => import('./cases.ts'),
};
