import Koa from 'koa';
import auth from 'auth';

const app = new Koa();
app.use(async (ctx, next) => {
  console.log('@in');
  await next();
  console.log('@out');
});
app.use(auth());
app.use(async (ctx) => {
  if (ctx.state.user) console.log('@user');
  if (ctx.query.teapot) ctx.throw(418, ctx.query.teapot);
  ctx.body = { ok: true };
});

export const server = app.listen(0, '127.0.0.1');
