import Koa from 'koa';

const app = new Koa();
app.on('error', (error) => console.error('@reported', error.message));

app.use(async (ctx, next) => {
  console.log('@start');
  try {
    await next();
    console.log('@ok');
  } catch (error) {
    ctx.status = error.status ?? 500;
    ctx.app.emit('error', error, ctx);
  } finally {
    console.log('@timed', ctx.status);
  }
});

app.use(async (ctx, next) => {
  const tenant = ctx.get('x-tenant');
  if (!tenant) ctx.throw(400, 'tenant is required');
  ctx.state.tenant = await Promise.resolve({ name: tenant });
  console.log('@tenant');
  await next();
});

app.use((ctx) => {
  ctx.body = { tenant: ctx.state.tenant.name };
  console.log('@body');
});

export const server = app.listen(0, '127.0.0.1', () => console.log('@listening'));
