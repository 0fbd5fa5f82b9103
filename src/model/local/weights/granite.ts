// IBM's own weights for granite-4.0-350m, and the names and layout that llama.cpp wants them in.
import { type Gguf, type Tensor, TOKEN_TYPE } from './gguf.ts';
import { type Recipe, type Tokenizer, tokensInOrder } from './recipe.ts';
import type { Matrix, Safetensors } from './safetensors.ts';

const MOSTLY_Q8_0 = 7;

/** The weights keep the two halves of each head's rotation apart. llama.cpp wants them in turn. */
function withPairedRows(matrix: Matrix, headSize: number): Matrix {
  const { columns } = matrix;
  return {
    ...matrix,
    async read(firstRow, rows) {
      const apart = await matrix.read(firstRow, rows);
      const paired = new Float32Array(apart.length);
      for (let row = 0; row < rows; row++) {
        const inHead = row % headSize;
        const from = row - inHead + (inHead >> 1) + (inHead % 2) * (headSize / 2);
        paired.set(apart.subarray(from * columns, (from + 1) * columns), row * columns);
      }
      return paired;
    },
  };
}

function halfOf({ rows, columns, read }: Matrix, half: 0 | 1): Matrix {
  return { rows: rows / 2, columns, read: (row, count) => read(row + (half * rows) / 2, count) };
}

function tensorsOf(weights: Safetensors, layers: number, headSize: number): Tensor[] {
  const matrices: Record<string, Matrix> = {
    token_embd: weights.matrix('model.embed_tokens.weight'),
    output_norm: weights.matrix('model.norm.weight'),
  };
  for (let layer = 0; layer < layers; layer++) {
    const part = (name: string): Matrix => weights.matrix(`model.layers.${layer}.${name}.weight`);
    const parts = {
      attn_norm: part('input_layernorm'),
      attn_q: withPairedRows(part('self_attn.q_proj'), headSize),
      attn_k: withPairedRows(part('self_attn.k_proj'), headSize),
      attn_v: part('self_attn.v_proj'),
      attn_output: part('self_attn.o_proj'),
      ffn_norm: part('post_attention_layernorm'),
      ffn_gate: halfOf(part('shared_mlp.input_linear'), 0),
      ffn_up: halfOf(part('shared_mlp.input_linear'), 1),
      ffn_down: part('shared_mlp.output_linear'),
    };
    for (const [name, matrix] of Object.entries(parts)) matrices[`blk.${layer}.${name}`] = matrix;
  }
  return Object.entries(matrices).map(([name, matrix]) => ({
    ...matrix,
    name: `${name}.weight`,
    isQuantized: matrix.rows > 1,
  }));
}

function convertGranite(weights: Safetensors, readText: (name: string) => string): Gguf {
  const config = JSON.parse(readText('config.json'));
  const tokenizer: Tokenizer = JSON.parse(readText('tokenizer.json'));
  const tokens = tokensInOrder(tokenizer);
  const types: number[] = tokens.map(() => TOKEN_TYPE.normal);
  for (const { id, special } of tokenizer.added_tokens) {
    types[id] = special ? TOKEN_TYPE.control : TOKEN_TYPE.userDefined;
  }
  const headSize = config.hidden_size / config.num_attention_heads;
  return {
    tensors: tensorsOf(weights, config.num_hidden_layers, headSize),
    metadata: {
      'general.architecture': 'granite',
      'general.name': 'granite-4.0-350m',
      'general.file_type': MOSTLY_Q8_0,
      'granite.vocab_size': config.vocab_size,
      'granite.context_length': config.max_position_embeddings,
      'granite.block_count': config.num_hidden_layers,
      'granite.embedding_length': config.hidden_size,
      'granite.feed_forward_length': config.shared_intermediate_size,
      'granite.attention.head_count': config.num_attention_heads,
      'granite.attention.head_count_kv': config.num_key_value_heads,
      'granite.attention.layer_norm_rms_epsilon': { float: config.rms_norm_eps },
      'granite.attention.scale': { float: config.attention_multiplier },
      'granite.rope.dimension_count': headSize,
      'granite.rope.freq_base': { float: config.rope_theta },
      'granite.embedding_scale': { float: config.embedding_multiplier },
      'granite.residual_scale': { float: config.residual_multiplier },
      'granite.logit_scale': { float: config.logits_scaling },
      'tokenizer.chat_template': readText('chat_template.jinja'),
      'tokenizer.ggml.model': 'gpt2',
      // Granite splits words by the pattern that llama.cpp first met in this other model.
      'tokenizer.ggml.pre': 'dbrx',
      'tokenizer.ggml.tokens': tokens,
      'tokenizer.ggml.token_type': types,
      'tokenizer.ggml.merges': tokenizer.model.merges.map((pair) => pair.join(' ')),
      'tokenizer.ggml.bos_token_id': config.bos_token_id,
      'tokenizer.ggml.eos_token_id': config.eos_token_id,
      'tokenizer.ggml.padding_token_id': config.pad_token_id,
      'tokenizer.ggml.add_bos_token': false,
    },
  };
}

export const GRANITE: Recipe = {
  name: 'granite-4.0-350m',
  licence: 'Apache 2.0',
  repository: 'ibm-granite/granite-4.0-350m',
  revision: 'bd8a1497065c0d6ba1ef19af6b0d2b14bacf71c2',
  downloads: [
    {
      name: 'config.json',
      bytes: 1764,
      sha256: '089690e22b9eafadcdd385afa5b6f3ea2446674ff5398c71df23be059d7c795d',
    },
    {
      name: 'chat_template.jinja',
      bytes: 6418,
      sha256: '9524df67b77a7b25a2dfee898f75b316a157eb9d855b51e32aeac79d7c8a83ce',
    },
    {
      name: 'tokenizer.json',
      bytes: 7_153_421,
      sha256: 'e2bad66439538cb4d5a7580680932432ed9ece9d3b8577e675512bdf11599253',
    },
    {
      name: 'model.safetensors',
      bytes: 704_786_224,
      sha256: '21bc1ccaf0eb6a8a503addd93cb7422df71129de0a641a5525e4a665813b6dfc',
    },
  ],
  convert: convertGranite,
  gguf: {
    name: 'granite-4.0-350m-Q8_0.gguf',
    bytes: 378_136_896,
    sha256: '3d244fd45a0e2e9d29212538724947a73d6e7a8ef1b95c06075dfc1074905797',
  },
};
