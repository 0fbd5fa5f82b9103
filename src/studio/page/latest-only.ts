/** One job at a time. An input that is overtaken while it waits is skipped, so no queue builds. */
export function latestOnly<Input>(
  work: (input: Input, isOvertaken: () => boolean) => Promise<void>,
): (input?: Input) => void {
  let next: Input | undefined;
  let isBusy = false;

  async function catchUp(): Promise<void> {
    isBusy = true;
    while (next) {
      const taken = next;
      next = undefined;
      await work(taken, () => next !== undefined);
    }
    isBusy = false;
  }

  return (input) => {
    next = input;
    if (!isBusy) catchUp();
  };
}
