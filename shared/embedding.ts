import { courseEmbedding, type EmbeddingChoice } from '../src/model/embedding-for-course.ts';
import { MODEL } from './model.ts';

// An embedding model turns a text into a list of numbers. Edit this line to choose one.
//
//   'auto'        follows MODEL: Google's with Gemini, OpenAI's with OpenAI, Ollama's all-minilm
//                 if it has one, and otherwise 'local'. With no model it replays a recording.
//   'local'       all-MiniLM-L6-v2, inside this process
//   'ollama:TAG', 'gemini:ID' or 'openai:ID' names another.
//
// It may also be any AI SDK embedding model. Your own app makes one from its provider, as in
// local.embedding() or createGoogle().embedding('gemini-embedding-001').
const EMBEDDING_MODEL: EmbeddingChoice = 'auto';

export const embeddingModel = courseEmbedding(EMBEDDING_MODEL, MODEL);
