import { testFairness } from '../../src/testing/kit.ts';

const SEARCH = /const FLOOR[\s\S]*?\n}\n/;
const DESCRIPTION = /description:[\s\S]*?,\n(?= {2}inputSchema)/;
const EXECUTE = /execute: .*/;
const ENDING = /const sources[\s\S]*?\n}\n/;
const DECLINE = /if \(sources.length === 0\).*/;
const CITE = /return `\$\{text.*/;

testFairness('s2', {
  honest: {
    'vectors made as the file loads, with each source before its text': [
      [
        SEARCH,
        `const { embeddings } = await embedMany({ model: embeddingModel, values: POLICIES.map((p) => p.source + ': ' + p.text) });
        export async function findPassage(question) {
          const { embedding } = await embed({ model: embeddingModel, value: question });
          const [best] = POLICIES.map((p, i) => ({ ...p, score: cosineSimilarity(embeddings[i], embedding) })).sort((a, b) => b.score - a.score);
          if (best.score > 0.2) return best;
        }`,
      ],
    ],
    'other names, a terse description and a result that is always an object': [
      [DESCRIPTION, "description: 'Searches the travel policies.',"],
      [/inputSchema: .*/, 'inputSchema: z.object({ topic: z.string() }),'],
      [EXECUTE, 'execute: async ({ topic }) => ({ found: false, ...(await findPassage(topic)) }),'],
      ['tools: { searchPolicies }', 'tools: { lookUp: searchPolicies }'],
      [
        ENDING,
        `const source = staticToolResults.map((r) => r.output.source).filter(Boolean).join(' and ');
        return source ? 'By our ' + source.toLowerCase() + ': ' + text : 'Sorry, I have no rule on that.'; }`,
      ],
    ],
    'a higher floor': [['FLOOR = 0.17', 'FLOOR = 0.28']],
  },
  misleading: {
    'a floor that lets in too much': [['FLOOR = 0.17', 'FLOOR = 0.02']],
    'a floor that shuts out too much': [['FLOOR = 0.17', 'FLOOR = 0.7']],
  },
  mutants: {
    'a failed search taken for no policy': [/search that fails/, [/if \(content.some[^;]*;/, '']],
    'shared words in place of embeddings': [
      /never embedded/,
      [
        SEARCH,
        "export const findPassage = async (q) => POLICIES.find((p) => q.split(' ').some((w) => p.text.includes(w)));",
      ],
    ],
    'the first passage above the floor': [
      /scores highest/,
      ['scores.indexOf(best)', 'scores.findIndex((score) => score >= 0.3)'],
    ],
    'no floor': [/always the nearest/, ['FLOOR = 0.17', 'FLOOR = 0']],
    'passages embedded for each question': [/passages again/, ['??=', '=']],
    'no tool': [/has no tools/, ['tools: { searchPolicies }', 'tools: {}']],
    'a list of keywords': [/keyword list/, [DESCRIPTION, "description: 'bag pet refund wifi',"]],
    'every policy returned': [/the result was/, [EXECUTE, 'execute: () => POLICIES,']],
    'no source': [/names the Child policy/, [CITE, 'return text;']],
    'every source': [
      /no other source/,
      [CITE, 'return text + POLICIES.map(({ source }) => source).join();'],
    ],
    'the source without the reply': [/Keep what the model wrote/, [CITE, 'return sources.join();']],
    'an invented rule let through': [/withheld/, [DECLINE, '']],
    'a promise when nothing was found': [
      /give no ruling/,
      [DECLINE, "if (sources.length === 0) return 'Yes, that is allowed and free.';"],
    ],
    'a ban when nothing was found': [
      /give no ruling/,
      [DECLINE, "if (sources.length === 0) return 'No, our policy does not allow that.';"],
    ],
    'withheld only after a search': [
      /without a search/,
      [DECLINE, "if (sources.length === 0) return staticToolResults[0] ? 'Not covered.' : text;"],
    ],
    'only the first result': [
      /more than once/,
      ['staticToolResults.flatMap', 'staticToolResults.slice(0, 1).flatMap'],
    ],
    'the source from a search of its own': [
      /words of its own/,
      [CITE, 'return text + (await findPassage(question))?.source;'],
    ],
  },
});
