export {
  createSearch,
  type Search,
  type SearchOptions,
  type SearchRequest,
} from './create-search.ts';
export type { SearchTool } from './read-input.ts';
