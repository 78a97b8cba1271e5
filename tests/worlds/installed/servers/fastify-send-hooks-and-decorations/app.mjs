import Fastify from 'fastify';

const app = Fastify();
app.decorate('hits', 0);
app.addHook('onSend', async (request, reply, payload) => {
  console.log('@sending');
  return payload;
});
app.addHook('onResponse', async () => console.log('@responded'));
app.get('/', (request, reply) => {
  console.log('@handler');
  reply.header('x-name', request.query.name ?? '').send({ name: request.query.name });
  console.log('@after-send');
  if (app.hits++ > 0) setTimeout(() => console.log('@again'), 30);
});

await app.listen({ port: 0, host: '127.0.0.1' });
export const { server } = app;
