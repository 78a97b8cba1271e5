import Fastify from 'fastify';

const app = Fastify();
app.addHook('onRequest', (request, reply, done) => {
  console.log('@received');
  done();
});
app.setErrorHandler((error, request, reply) => {
  console.log('@invalid');
  reply.code(400).send({ message: error.message });
});
app.register(
  async (users) => {
    users.addHook('preHandler', async () => console.log('@checked'));
    users.post('/:id', { schema: { body: { type: 'object', required: ['name'] } } }, async (request) => {
      if (request.body.name === 'root') console.log('@root');
      console.log('@saved');
      return { id: request.params.id };
    });
  },
  { prefix: '/users' },
);

await app.listen({ port: 0, host: '127.0.0.1' });
export const { server } = app;
