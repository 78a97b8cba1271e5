import Fastify from 'fastify';

export function build() {
  const app = Fastify({ logger: true });
  app.addHook('onRequest', async () => console.log('@received'));
  app.get('/health', async () => {
    console.log('@handler');
    return 'ok';
  });
  return app;
}
