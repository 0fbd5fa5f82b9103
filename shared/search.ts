// In your own app, this comes from 'toolschool/search'.
export { createSearch } from '../src/search/index.ts';
