// The floor: the same requests as a lesson run, with no SDK and no TypeScript.
for (const { path, body } of JSON.parse(process.env.BENCH_REQUESTS)) {
  const init = body ? { method: 'POST', body: JSON.stringify(body) } : {};
  await (await fetch(process.env.OLLAMA_HOST + path, init)).json();
}
