import { createRouter } from 'toolschool/router';

const router = createRouter([{ name: 'getTime', description: 'Tells the time.' }]);
console.log(router.route('What time is it?').status);

// Never called. Were the types missing, these would be no errors, and the compiler would object.
export async function misuse() {
  // @ts-expect-error: a request is text.
  router.route(1);
  const { lab } = await import('toolschool');
  // @ts-expect-error: the cases are missing.
  await lab({ tools: 'tools.mts' });
}
