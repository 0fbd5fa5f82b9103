// What a gate must tell the traveller. Code cannot tell whether a sentence is good, so these rules
// look only for its subject, in the many words that people use for it.
import { mentions } from '../../src/trace/provenance.ts';

const ASKS =
  /\?|\b(please|tell|say|name|give|specify|provide|enter|include|confirm|know|need(s|ed)?|required?|missing|both|sure|catch|understand|work out)\b/i;
const ABOUT_THE_ROUTE =
  /\b(where|from|city|cities|origin|destination|depart\w*|start\w*|route|airports?)\b/i;
const SAYS_NO = /\b(no|not|none|nothing|cannot|unable|unavailable|unsupported)\b|n['’]t\b/i;
const ABOUT_FLIGHTS =
  /\b(fly|flies|flights?|routes?|fares?|connections?|tickets?|trips?|journeys?|serves?|service|sell|destination|between|there|nothing|anything)\b/i;

function isAbout(subject: RegExp, reply: string, cities: string[]): boolean {
  const isReadable = /\S\s+\S/.test(reply) && !/\bundefined\b|\[object /.test(reply);
  return isReadable && (subject.test(reply) || cities.some((city) => mentions(reply, city)));
}

export function asksForCities(reply: string, cities: string[]): boolean {
  return ASKS.test(reply) && isAbout(ABOUT_THE_ROUTE, reply, cities);
}

export function saysNoFlight(reply: string, cities: string[]): boolean {
  return SAYS_NO.test(reply) && isAbout(ABOUT_FLIGHTS, reply, cities);
}
