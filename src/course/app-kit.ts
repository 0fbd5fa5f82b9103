// What a lesson needs to test the files of a learner's own app. kit.ts loads this when asked.
import type { Case } from '../cases/case.ts';
import { labPlayer } from '../lab/play/player.ts';
import { playBack, RECORDING_FILE, type RecordedModel } from '../lab/recording-file.ts';
import { type CaseResult, runCases } from '../lab/run-cases.ts';
import { readStoredFile } from '../lab/stored-file.ts';
import type { Connection } from '../model/connection.ts';
import { toolsFromCode } from '../tools/from-code.ts';

export { readCases } from '../cases/read-cases.ts';
export { readBaseline } from '../lab/baseline/file.ts';
export { appImports } from './app-imports.ts';

/** Plays cases as the lab does: in the agent's own loop, with no tool run. */
export async function playCases(
  agent: object,
  model: Connection,
  cases: Case[],
): Promise<CaseResult[]> {
  return runCases(cases, labPlayer(model, await toolsFromCode(agent, 'agent.ts')));
}

/** A model that answers from a file which `lab --record` wrote. */
export function replayOf(file: string): Connection {
  const [run] = readStoredFile(file, RECORDING_FILE, '--record').runs;
  return playBack(run as RecordedModel, '');
}
