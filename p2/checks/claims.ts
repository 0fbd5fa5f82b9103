import {
  type Case,
  type Claim,
  eachInTurn,
  isPass,
  type Sample,
  toolCallsOf,
} from '../../src/course/kit.ts';
import { PARAPHRASES, PRACTICE } from './practice.ts';

function trialsOf(cases: Case[], holds: (sample: Sample) => boolean): Claim['trials'] {
  return (_starter, { put }) => eachInTurn(cases, async (each) => holds(await put(each)));
}

// The router's side of the comparison needs no model, so readme.test.ts holds it.
export default [
  {
    says: 'The model gets most of the nine practice requests that need a tool right.',
    atLeast: 5,
    trials: trialsOf(
      PRACTICE.filter(({ tool }) => tool),
      isPass,
    ),
  },
  {
    says: 'It calls a tool for some of the three that should be refused.',
    atLeast: 1,
    trials: trialsOf(
      PRACTICE.filter(({ tool }) => !tool),
      ({ trace }) => toolCallsOf(trace).length > 0,
    ),
  },
  {
    says: 'It routes some of the three paraphrases that the router refuses.',
    atLeast: 1,
    trials: trialsOf(PARAPHRASES, isPass),
  },
] satisfies Claim[];
