import Module, { register } from 'node:module';
import { fileURLToPath } from 'node:url';

// Next.js supplies the first two, and outside it `server-only` is missing or throws. None of these
// can hold a tool's words.
const FOR_A_BUNDLER = /^(server|client)-only$|\.(css|s[ac]ss|less|svg|png|jpe?g|gif|webp|avif)$/;

/** From now on, this process loads an empty module for what only a bundler understands. */
export function stubBundlerImports(): void {
  const nothing = new URL('./nothing.cjs', import.meta.url);
  register('./resolve-hook.js', import.meta.url, {
    data: { specifiers: FOR_A_BUNDLER, url: nothing.href },
  });
  // In a project without "type": "module", imports become `require`, which has no hook in Node 20.
  const loader = Module as unknown as {
    _resolveFilename(specifier: string, ...rest: unknown[]): string;
  };
  const resolve = loader._resolveFilename.bind(loader);
  loader._resolveFilename = (specifier, ...rest) =>
    FOR_A_BUNDLER.test(specifier) ? fileURLToPath(nothing) : resolve(specifier, ...rest);
}
