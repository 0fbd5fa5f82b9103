// TODO 2: The page posts { messages } here, and they are the whole conversation. Stream the
// agent's reply back, and stop when the traveller does. When the model fails, the traveller should
// read a sentence of yours.
export async function POST(_request: Request): Promise<Response> {
  return new Response('There is no chat here yet.', { status: 501 });
}
