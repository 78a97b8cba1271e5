import Fastify from 'fastify';
import auth from 'auth';

const app = Fastify();
app.register(auth);
app.addHook('preHandler', async () => console.log('@checked'));
app.get('/me', async (request, reply) => {
  if (request.user) console.log('@user');
  console.log('@me');
  return reply.code(200).send(request.user ?? 'nobody');
});

await app.listen({ port: 0, host: '127.0.0.1' });
export const { server } = app;
