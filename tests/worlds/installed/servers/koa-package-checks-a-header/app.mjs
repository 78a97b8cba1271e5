import Koa from 'koa';
import gate from 'gate';

const app = new Koa();
app.use(async (ctx, next) => {
  console.log('@in');
  await next();
  console.log('@out');
});
app.use(gate);
app.use((ctx) => {
  console.log('@secret');
  ctx.body = 'secret';
});

export const server = app.listen(0, '127.0.0.1');
