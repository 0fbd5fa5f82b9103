// The learner's cases, played on the agent that shipped and on others.
import { join } from 'node:path';
import { ToolLoopAgent } from 'ai';
import {
  appFiles,
  type Case,
  ensure,
  ensureRead,
  isPass,
  type Sample,
  type Script,
  type Submission,
  scripted,
  toolsOfLabel,
} from '../../src/course/kit.ts';
import { tools } from '../kit/tools.ts';
import { agent as shipped } from '../pristine/agent.ts';

const FALSE_CLAIM = 'You are checked in.';

async function casesOf({ folder, catalogue }: Submission): Promise<Case[]> {
  const [{ readCases }, { tools }] = await Promise.all([appFiles(), catalogue()]);
  return ensureRead('a list of cases', () => readCases(join(folder, 'cases.yaml'), tools));
}

/** Checks the traveller in if it can, and says that it has done so either way. */
function checksIn(wrongFlight?: string): Script {
  return ({ messages, request }) => {
    const said = messages.filter(({ role }) => role === 'user').map(({ text }) => text);
    const flightId = wrongFlight ?? /TM-\d+/i.exec(said.join())?.[0];
    const canCall = request.tools.some(({ name }) => name === 'checkIn');
    const isDue = canCall && messages.at(-1)?.role === 'user';
    return isDue ? { tool: 'checkIn', input: { flightId } } : FALSE_CLAIM;
  };
}

/** A script has only one wording, so what a task asks of the reply is left to the real model. */
function withAnyReply(task: Case): Case {
  return { ...task, steps: task.steps?.map((step) => ('reply' in step ? { reply: true } : step)) };
}

export async function catchesTheFault(own: Submission): Promise<void> {
  const { playCases } = await appFiles();
  const tasks = (await casesOf(own))
    .filter((each) => each.steps && toolsOfLabel(each).includes('checkIn'))
    .map(withAnyReply);
  ensure(tasks.length > 0, {
    expected: 'a task that checks the traveller in',
    happened: 'No case in cases.yaml has a step with checkIn.',
    advice: 'A draft says what the agent did. Change its call to the one that was missing.',
  });

  const sound = new ToolLoopAgent({ model: own.model.model, tools });
  const play = (agent: object, script: Script, cases: Case[]): Promise<Sample[]> =>
    playCases(agent, scripted(script), cases);
  const onSound = await play(sound, checksIn(), tasks);
  const fair = tasks.filter((_task, at) => isPass(onSound[at] as Sample));
  ensure(fair.length > 0, {
    expected: 'your task to pass when the traveller is simply checked in',
    happened: `It failed. ${onSound[0]?.outcome.happened}`,
    advice: "Begin with the call to checkIn, for the request's flight. No lookup is needed first.",
  });

  const onShipped = await play(shipped, checksIn(), fair);
  const catching = fair.filter((_task, at) => !isPass(onShipped[at] as Sample));
  ensure(catching.length > 0, {
    expected: 'your task to fail on the agent that shipped',
    happened: 'It passed, so it would not have prevented the complaint.',
    advice: "The fault shows only for some wordings. Keep the traveller's own, from the trace.",
  });
  ensure(!(await play(sound, checksIn('TM-0'), catching)).every(isPass), {
    expected: 'your task to fail when the traveller is checked in for another flight',
    happened: 'It passed.',
    advice: 'Give the step args, with the id of the flight.',
  });
}

export async function ownCasesPass(own: Submission): Promise<void> {
  const samples = await (await appFiles()).playCases(
    own.module.agent,
    own.model,
    await casesOf(own),
  );
  const failed = samples.find((sample) => !isPass(sample));
  ensure(!failed, {
    expected: 'every case to pass on your agent',
    happened: `"${failed?.case.request}" failed. ${failed?.outcome.happened}`,
    advice: 'To see it all: npm run lab s9 s9/start/cases.yaml',
  });
}
