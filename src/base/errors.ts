export const EXIT = { done: 0, failed: 1, badInput: 2, noModel: 3, interrupted: 130 } as const;

/** Something the user can mend. It is shown as a cause and a fix; any other error is a bug. */
export class UserError extends Error {
  readonly fix: string;
  readonly exitStatus: number;

  constructor(cause: string, fix: string, exitStatus: number) {
    super(cause);
    this.name = new.target.name;
    this.fix = fix;
    this.exitStatus = exitStatus;
  }
}

export class InputError extends UserError {
  constructor(cause: string, fix: string) {
    super(cause, fix, EXIT.badInput);
  }
}

/** A failure of one request alone. Other requests to the same model may still work. */
export type RequestFault = 'prompt-cut' | 'blocked' | 'needs-live';

export class ModelError extends UserError {
  readonly fault: RequestFault | undefined;

  constructor(cause: string, fix: string, fault?: RequestFault) {
    super(cause, fix, EXIT.noModel);
    this.fault = fault;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The system's error code, which `fetch` hides one or two causes deep. */
export function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return 'code' in error && typeof error.code === 'string' ? error.code : codeOf(error.cause);
}
