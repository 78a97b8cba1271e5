const app = require('fastify')();

app.addHook('onReady', async () => console.log('@ready'));
app.listen({ port: 0 }, () => {
  console.log('@listening');
  app.close(() => console.log('@closed'));
});
console.log('@started');
