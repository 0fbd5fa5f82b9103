import { stemmer } from 'stemmer';
import { wordSet } from './word-set.ts';
import type { Word } from './words.ts';

/** Verbs that open all sorts of requests, and so say little of which tool is meant. */
const PLAIN_VERBS = wordSet(`
  calculate check compute determine display fetch find identify list locate look make retrieve
  search see show
`);

export const CHANGING_VERBS = wordSet(`
  activate add amend append apply approve archive assign ban book buy cancel change charge clear
  close commit copy create deactivate delete deploy deposit destroy disable discard donate drop edit
  enable enrol enroll erase file freeze grant insert install invite issue kill lock mark merge modify
  move order overwrite pay place post publish purchase purge push reassign rebook reboot record
  redeem refund register reject remove rename renew reopen replace reply reschedule reserve reset
  restart restore revert revoke save schedule sell send set store submit subscribe suspend terminate
  transfer truncate unassign unblock unfreeze uninstall unlock unpublish unsubscribe update upload
  upsert wipe withdraw write
`);
const CHANGING_STEMS = new Set([...CHANGING_VERBS].map((verb) => stemmer(verb)));

/** Listed only so that "Email Sam" is not taken for a name, nor "to travel" for a place. */
const OTHER_VERBS = wordSet(`
  analyse analyze attend bring browse call compare convert define describe eat email estimate explain
  fly generate go include leave listen meet message open plan play predict read recommend remind
  start stay suggest summarise summarize take text track translate travel turn view visit watch
`);

/** A tool whose description opens with one of these is known only to read. */
const READING_STEMS = new Set(
  [
    ...PLAIN_VERBS,
    ...wordSet(`
    analyse analyze answer assess browse classify compare convert count define describe detect discover
    divide estimate evaluate examine explain explore extract filter forecast get give inspect lookup
    measure multiply obtain predict preview provide query read recommend report return say simulate solve
    subtract suggest summarise summarize tell track translate validate view
  `),
  ]
    .filter((verb) => verb !== 'make')
    .map((verb) => stemmer(verb)),
);

export function isReadingVerb({ plain }: Word): boolean {
  return READING_STEMS.has(stemmer(plain));
}

export function isPlainVerb(word: Word): boolean {
  return PLAIN_VERBS.has(word.plain);
}

export function isChangingVerb(word: Word): boolean {
  return CHANGING_STEMS.has(word.stem);
}

export function isVerb(word: Word): boolean {
  return isPlainVerb(word) || isChangingVerb(word) || OTHER_VERBS.has(word.plain);
}
