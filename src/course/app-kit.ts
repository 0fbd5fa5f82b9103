// What a lesson needs to read the files of a learner's own app. kit.ts loads this when asked.
export { readCases } from '../cases/read-cases.ts';
export { readBaseline } from '../lab/baseline/file.ts';
export { appImports } from './app-imports.ts';
