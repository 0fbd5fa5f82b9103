import { asText, type Decision, type Router } from '../../src/course/kit.ts';

export interface Chat {
  router: Router;
  /** The person's next line, or undefined when there are no more. */
  read(): Promise<string | undefined>;
  say(text: string): void;
  /** Runs a real tool, and returns its result or its error in words. */
  call(tool: string, input: unknown): Promise<string>;
}

const YES = /^y(es)?$/i;
const BACKS_OUT = /^(|no|stop|cancel|never ?mind|forget it)\W*$/i;
const UNCHANGED = 'Nothing was changed.';

/** Asks until no value is missing. Undefined means that the person backed out. */
async function complete(chat: Chat, first: Decision): Promise<Decision | undefined> {
  let decision = first;
  while (decision.status === 'ask') {
    chat.say(`${decision.question}`);
    const reply = await chat.read();
    if (reply === undefined || BACKS_OUT.test(reply)) return undefined;
    const answered = chat.router.answer(decision, reply);
    const hasValue = answered.request !== decision.request;
    // "Who is away tomorrow?" has a date in it, and is still a change of subject.
    const fresh = hasValue && !reply.endsWith('?') ? undefined : chat.router.route(reply);
    const wasYesOrNo = decision.missing.length === 0;
    if (fresh?.tool) decision = fresh;
    // That question showed the whole call, so a yes to it needs no second one.
    else if (wasYesOrNo && answered.status === 'decided') return { ...answered, confirm: false };
    else if (hasValue) decision = answered;
    else chat.say(`${answered.reason} To drop it, say "never mind".`);
  }
  return decision;
}

async function respond(chat: Chat, request: string): Promise<string> {
  const decision = await complete(chat, chat.router.route(request));
  if (!decision) return UNCHANGED;
  const { status, tool, args, confirm, reason } = decision;
  if (status === 'unresolved') return `${reason} Please say it another way.`;
  if (!tool) return `I did nothing. ${reason}`;
  if (confirm) {
    chat.say(`This changes data: ${tool} ${asText(args)}\nGo ahead? [y/N]`);
    if (!YES.test((await chat.read()) ?? '')) return UNCHANGED;
  }
  return chat.call(tool, args);
}

/** A whole assistant with no model: route, ask for what is missing, confirm, run. */
export async function converse(chat: Chat): Promise<void> {
  for (;;) {
    const request = await chat.read();
    if (request === undefined || /^(quit|exit)$/i.test(request)) return;
    if (request) chat.say(await respond(chat, request));
  }
}
