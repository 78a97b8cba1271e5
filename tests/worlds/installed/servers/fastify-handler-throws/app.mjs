import Fastify from 'fastify';

const app = Fastify();
app.addHook('onError', async () => console.log('@error'));
app.addHook('onResponse', async (request, reply) => {
  if (reply.statusCode >= 500) console.log('@alarm');
  console.log('@responded');
});
app.get('/items/:id', async (request) => {
  console.log('@item');
  if (request.params.id === '0') throw new Error('none');
  return request.params;
});

await app.listen({ port: 0, host: '127.0.0.1' });
export const { server } = app;
