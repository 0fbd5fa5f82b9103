import { local } from 'toolschool/local';
import { parseOllamaHost } from 'toolschool/ollama';

// Making the model downloads nothing. Its first call does.
console.log(local().provider, parseOllamaHost(':1234'));

// Never called. Were the types missing, this would be no error, and the compiler would object.
export function misuse() {
  // @ts-expect-error: an id is text.
  return local(1);
}
