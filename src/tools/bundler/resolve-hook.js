// Node calls this for each `import`. It is plain JavaScript because it runs on a thread of its own.
let stub;

export function initialize(data) {
  stub = data;
}

export function resolve(specifier, context, next) {
  return stub.specifiers.test(specifier)
    ? { url: stub.url, shortCircuit: true }
    : next(specifier, context);
}
