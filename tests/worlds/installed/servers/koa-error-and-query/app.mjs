import Koa from 'koa';

const app = new Koa();
app.on('error', () => console.log('@error'));
app.use(async (ctx, next) => {
  console.log('@in');
  try {
    await next();
  } finally {
    console.log('@out');
  }
});
app.use((ctx) => {
  if (ctx.query.fail) throw new Error('broken');
  if (ctx.path === '/about') console.log('@about');
  ctx.body = ctx.get('x-name');
});

export const server = app.listen(0, '127.0.0.1');
