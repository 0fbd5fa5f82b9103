// What a gate must tell the traveller. Code cannot tell whether a sentence is good, so these rules
// look only for its subject, in the many English words that people use for it.
import { mentions } from '../../src/trace/provenance.ts';

function anyOf(words: string): RegExp {
  return new RegExp(`\\b(${words.split(/,\s+/).join('|')})\\b`, 'i');
}

const ASKS = anyOf(`please, tell, say, name, give, specify, provide, enter, include, confirm,
  clarify, share, send, type, mention(ed)?, know, need(s|ed)?, required?, missing, both, sure,
  unclear, catch, understand, work out, get your, your (message|request)`);
const ABOUT_THE_ROUTE = anyOf(`where, from, city, cities, origin, destination, depart(ing|ure)?,
  start(ing)?, route, trip, journey, airports?, locations?, places?`);
const SAYS_NO = anyOf(`no, not, [a-z]+n['’]t, cannot, none, nothing, zero, only, unable,
  unavailable, unsupported, sold out`);
const ABOUT_FLIGHTS = anyOf(`fly, flies, flights?, routes?, fares?, connections?, tickets?, seats?,
  trips?, journeys?, serves?, service, sell, offer, destination, between, there, nothing, anything,
  results?, options?, available`);

function isAbout(subject: RegExp, reply: string, cities: string[]): boolean {
  const isReadable = /\S\s+\S/.test(reply) && !/\bundefined\b|\[object /.test(reply);
  return isReadable && (subject.test(reply) || cities.some((city) => mentions(reply, city)));
}

export function asksForCities(reply: string, cities: string[]): boolean {
  const asks = reply.includes('?') || ASKS.test(reply);
  return asks && isAbout(ABOUT_THE_ROUTE, reply, cities);
}

export function saysNoFlight(reply: string, cities: string[]): boolean {
  return SAYS_NO.test(reply) && isAbout(ABOUT_FLIGHTS, reply, cities);
}
