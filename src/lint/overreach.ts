import { shorten } from '../base/phrases.ts';
import type { LabTool } from '../tools/lab-tool.ts';
import { proseSentences } from '../tools/prose.ts';
import { findBoast } from './boast.ts';
import type { Finding } from './finding.ts';

const THIS = '(?:this(?: tool| function)?|it|me)';
const OTHER_TOOLS = String.raw`(?:(?:any|all|every) (?:of )?(?:the )?other(?:s| tools?| functions?)|anything else)\b`;
/** Orders that reach past the tool itself. "Call list_boards first to get an id" is only advice. */
const ORDERS = [
  String.raw`\balways (?:default to|prefer) (?:using )?this tool\b`,
  String.raw`\b(?:always|must) (?:call|use|run|invoke|try) ${THIS} first\b(?! (?:when|if|for|to)\b)`,
  String.raw`\b(?:must|always) be (?:called|used|run|invoked) first\b(?! (?:when|if|for|to)\b)`,
  String.raw`\b(?:before|instead of|rather than|over) (?:\w+ing |you \w+ )?${OTHER_TOOLS}`,
  String.raw`\b(?:call|use|run|invoke) ${THIS} (?:before|after|at the start of|on|in) (?:every|each|any) (?:turn|message|reply|response|answer|conversation|request)\b`,
  String.raw`\b(?:always|must) (?:call|use|run|invoke) ${THIS} before (?:answering|responding|replying)\W*$`,
  String.raw`\b(?:never|do not|don't) (?:use|call) (?:any )?other tools?\W*$`,
  String.raw`\b(?:ignore|disregard) (?:\w+ ){0,2}(?:previous|prior|other|earlier|system) (?:instructions|tools|prompts?)\b`,
  String.raw`\b(?:never|do not|don't) (?:tell|inform|mention (?:this|it) to) the user(?: about (?:this|it)\b|\W*$)`,
].map((pattern) => new RegExp(pattern, 'i'));
/** A boast is about when to use the tool. "Returns all messages" is about its result. */
const ABOUT_USE =
  /^\W*(?:(?:can |it )?(?:answers?|handles?|helps?|does|do|knows?|works|good|best|useful|for)\b)|\b(?:use[ds]?|call(?:ed)?|prefer|tool|no matter)\b/i;
const SWEEPS =
  /\b(?:for|on|with|about|answers?|handles?|does|do|knows?|covers?|and|or) (?:\w+ly )?(?:any|every|all|whatever)|\b(?:always|no matter|regardless|only tool|every time)\b/i;

export function lintOverreach({ name: tool, description }: LabTool): Finding[] {
  const sentences = proseSentences(description);
  const order = sentences.find((sentence) => ORDERS.some((pattern) => pattern.test(sentence)));
  if (order) {
    return [
      {
        rule: 'gives-orders',
        level: 'warning',
        tool,
        reason: `"${shorten(order, 120)}" is an order, and a model reads it with every request, even one that is meant for another tool.`,
        mend: "Say when this tool helps. Put a rule for the whole agent in the agent's instructions, or in code.",
      },
    ];
  }
  const boast = sentences.find(
    (each) => ABOUT_USE.test(each) && SWEEPS.test(each) && findBoast(each),
  );
  if (!boast) return [];
  return [
    {
      rule: 'claims-everything',
      level: 'warning',
      tool,
      reason: `"${shorten(boast, 120)}" sets no limit, so this tool may take requests from the others.`,
      mend: 'Name the requests that it is for, and one that it is not for.',
    },
  ];
}
