import { wordSet } from './word-set.ts';

/** Grammar and politeness: words that any request may hold, whichever tool it is for. */
export const STOP_WORDS = wordSet(`
  a an the this that these those some any each every all both either other another such same own
  i me my mine myself we us our ours you your yours he him his she her it its they them their
  someone anyone everyone somebody anybody something anything everything one there here
  am is are was were be been being do does did done doing have has had having
  can could shall should will would may might must cannot
  what which who whom whose when where why how whether
  about above after against along among around as at before below between by during for from in
  into near of on onto out over per since than through till to under until up upon via with within
  without and or but so if then because while also too very just only really quite not no nor yes
  now still again instead more most many much
  please pls plz asap kindly thanks thank hi hello hey ok okay actually sorry hmm
  want wants need needs like let tell give get gets got know help use used using ask asks asked
  given provide provides provided specified specific based
`);

export const QUESTION_WORDS = wordSet('what which who when where how');

/** Words that describe a thing and do not name one. */
export const VAGUE = wordSet(`
  available best better big cheap cheapest closest current different exact few first general good
  great interesting last latest nearby nearest next nice particular popular possible recent several
  similar small suitable top total upcoming various
`);
