import Fastify from 'fastify';

const app = Fastify();

app.addHook('onRequest', (request, reply, done) => {
  console.log('@request');
  done();
});

app.register(async () => {
  console.log('@connecting');
  await new Promise((resolve) => setTimeout(resolve, 40));
  console.log('@connected');
});

app.register(
  async (admin) => {
    console.log('@admin-plugin');
    admin.addHook('preHandler', async () => console.log('@admin-check'));
    admin.get('/stats', async () => {
      console.log('@stats');
      return { users: 3 };
    });
  },
  { prefix: '/admin' },
);

app.get('/ping', async () => {
  console.log('@pong');
  return 'pong';
});
app.addHook('onReady', async () => console.log('@ready'));

console.log('@registered');
await app.listen({ port: 0, host: '127.0.0.1' });
console.log('@listening');
export const { server } = app;
