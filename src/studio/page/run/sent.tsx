import type { JSX } from 'preact';
import type { Message, ToolSpec } from '../../../model/request.ts';
import { Parameters } from '../ui/parameters.tsx';

const SPEAKERS: Record<Message['role'], string> = {
  system: 'System',
  user: 'User',
  assistant: 'Said',
  'tool-call': 'Called',
  'tool-result': 'Result',
};

/** What one model call was given, and nothing more. */
export function Sent({ tools, messages }: { tools: ToolSpec[]; messages: Message[] }): JSX.Element {
  return (
    <dl class="sent">
      {tools.map((tool) => (
        <div key={tool.name}>
          <dt>Tool</dt>
          <dd>
            <code class="name">{tool.name}</code>
            {tool.description.trim() ? <p>{tool.description}</p> : <p class="faint">(blank)</p>}
            <Parameters tool={tool} />
          </dd>
        </div>
      ))}
      {messages.map(({ role, tool, text }, index) => (
        <div key={index} class={role}>
          <dt>{SPEAKERS[role]}</dt>
          <dd>{tool ? <code>{role === 'tool-call' ? `${tool} ${text}` : text}</code> : text}</dd>
        </div>
      ))}
    </dl>
  );
}
