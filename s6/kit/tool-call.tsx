/** @jsxImportSource react */
// One tool call on the page: what was asked for, the traveller's decision, and what came of it.
import { type DynamicToolUIPart, getToolName, type ToolUIPart } from 'ai';
import type { ReactNode } from 'react';
import { CITIES } from './cities.ts';

export type ToolPart = ToolUIPart | DynamicToolUIPart;

interface ToolCallProps {
  part: ToolPart;
  decide(id: string, approved: boolean): void;
}

function questionOf(part: ToolPart): string {
  if (part.approval?.requestReason) return part.approval.requestReason;
  if (getToolName(part) !== 'bookRoom') return `Allow ${getToolName(part)}?`;
  const { hotelId } = Object(part.input);
  const found = CITIES.find((each) => each.hotelId === hotelId);
  return found
    ? `Book one night at ${found.hotel} in ${found.city}, for €${found.priceEur}?`
    : `Book hotel ${hotelId}? Its name and price are not known.`;
}

function decisionOf({ approval, state }: ToolPart): string {
  if (approval?.approved === undefined) return '';
  if (!approval.approved) return 'You refused.';
  if (state === 'output-available') return 'You approved, and it is done.';
  return state === 'output-error' ? 'You approved, but it was not confirmed.' : 'You approved.';
}

export function ToolCall({ part, decide }: ToolCallProps): ReactNode {
  const asked = part.approval?.isAutomatic ? undefined : part.approval;
  return (
    <div className="tool">
      <code>
        → {getToolName(part)} {JSON.stringify(part.input)}
      </code>
      {asked && <strong>{questionOf(part)}</strong>}
      {asked && (
        // The buttons stay after a decision, so that no other button moves under the pointer.
        <div>
          {[true, false].map((approved) => (
            <button
              key={String(approved)}
              type="button"
              disabled={part.state !== 'approval-requested'}
              onClick={({ detail: clicks }) => clicks < 2 && decide(asked.id, approved)}
            >
              {approved ? 'Approve' : 'Refuse'}
            </button>
          ))}
          <span>{decisionOf(part)}</span>
        </div>
      )}
      {part.state === 'output-available' && <code>← {JSON.stringify(part.output)}</code>}
      {/* An error's text is written for the model. */}
      {part.state === 'output-error' && <code>← That did not work.</code>}
      {part.state === 'output-denied' && <code>← refused</code>}
    </div>
  );
}
