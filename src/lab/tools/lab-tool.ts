import type { RoutingCase } from '../../judge/judge.ts';
import type { ToolSpec } from '../../model/request.ts';
import type { RouterTool } from '../../router/index.ts';
import type { Catalogue } from '../../trace/ask-once.ts';

/** MCP's annotations reach the router and lint, and never a model. */
export type LabTool = ToolSpec & Pick<RouterTool, 'annotations'>;

export interface LoadedTools extends Catalogue {
  tools: LabTool[];
  /** The source file, to watch. A live server has none. */
  file?: string;
  /** A lesson's own requests. */
  cases?: RoutingCase[];
}
