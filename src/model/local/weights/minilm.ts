// The weights of the embedding model all-MiniLM-L6-v2, which llama.cpp runs as a BERT.
import { type Gguf, type Tensor, TOKEN_TYPE } from './gguf.ts';
import { type Recipe, type Tokenizer, tokensInOrder } from './recipe.ts';
import type { Safetensors } from './safetensors.ts';

const MEAN_POOLING = 1;
const LAYER_PARTS = {
  attn_q: 'attention.self.query',
  attn_k: 'attention.self.key',
  attn_v: 'attention.self.value',
  attn_output: 'attention.output.dense',
  attn_output_norm: 'attention.output.LayerNorm',
  ffn_up: 'intermediate.dense',
  ffn_down: 'output.dense',
  layer_output_norm: 'output.LayerNorm',
};

function tensorsOf(weights: Safetensors, layers: number): Tensor[] {
  const names: Record<string, string> = {
    'token_embd.weight': 'embeddings.word_embeddings.weight',
    'token_types.weight': 'embeddings.token_type_embeddings.weight',
    'position_embd.weight': 'embeddings.position_embeddings.weight',
  };
  for (const kind of ['weight', 'bias']) {
    names[`token_embd_norm.${kind}`] = `embeddings.LayerNorm.${kind}`;
    for (let layer = 0; layer < layers; layer++) {
      for (const [ours, theirs] of Object.entries(LAYER_PARTS)) {
        names[`blk.${layer}.${ours}.${kind}`] = `encoder.layer.${layer}.${theirs}.${kind}`;
      }
    }
  }
  return Object.entries(names).map(([name, theirs]) => ({ name, ...weights.matrix(theirs) }));
}

/** BERT marks the pieces that go on with a word. llama.cpp marks those that begin one. */
function respelt(token: string): string {
  if (/^\[.+\]$/.test(token)) return token;
  return token.startsWith('##') ? token.slice(2) : `▁${token}`;
}

function convertMinilm(weights: Safetensors, readText: (name: string) => string): Gguf {
  const config = JSON.parse(readText('config.json'));
  const tokenizer: Tokenizer = JSON.parse(readText('tokenizer.json'));
  const tokens = tokensInOrder(tokenizer);
  const types: number[] = tokens.map(() => TOKEN_TYPE.normal);
  for (const { id } of tokenizer.added_tokens) types[id] = TOKEN_TYPE.control;
  return {
    tensors: tensorsOf(weights, config.num_hidden_layers),
    metadata: {
      'general.architecture': 'bert',
      'general.name': 'all-MiniLM-L6-v2',
      'bert.context_length': config.max_position_embeddings,
      'bert.block_count': config.num_hidden_layers,
      'bert.embedding_length': config.hidden_size,
      'bert.feed_forward_length': config.intermediate_size,
      'bert.attention.head_count': config.num_attention_heads,
      'bert.attention.layer_norm_epsilon': { float: config.layer_norm_eps },
      'bert.attention.causal': false,
      'bert.pooling_type': MEAN_POOLING,
      'tokenizer.ggml.model': 'bert',
      'tokenizer.ggml.tokens': tokens.map(respelt),
      'tokenizer.ggml.token_type': types,
      'tokenizer.ggml.token_type_count': config.type_vocab_size,
      'tokenizer.ggml.bos_token_id': tokens.indexOf('[CLS]'),
      'tokenizer.ggml.eos_token_id': tokens.indexOf('[SEP]'),
    },
  };
}

export const MINILM: Recipe = {
  name: 'all-MiniLM-L6-v2',
  licence: 'Apache 2.0',
  repository: 'sentence-transformers/all-MiniLM-L6-v2',
  revision: '1110a243fdf4706b3f48f1d95db1a4f5529b4d41',
  downloads: [
    {
      name: 'config.json',
      bytes: 612,
      sha256: '953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41',
    },
    {
      name: 'tokenizer.json',
      bytes: 466_247,
      sha256: 'be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037',
    },
    {
      name: 'model.safetensors',
      bytes: 90_868_376,
      sha256: '53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db',
    },
  ],
  convert: convertMinilm,
  gguf: {
    name: 'all-MiniLM-L6-v2-F32.gguf',
    bytes: 90_894_592,
    sha256: '378df1d1e6d376513bd47eb94f759cba3114c2c81a2da43370b02b350ddfc75b',
  },
};
