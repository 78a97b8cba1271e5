import Koa from 'koa';
import { bodyParser } from '@koa/bodyparser';
import Router from '@koa/router';

const app = new Koa();
const router = new Router({ prefix: '/api' });
router.post('/items/:id', async (ctx) => {
  console.log('@item');
  if (ctx.request.body.rush && ctx.params.id === '9' && ctx.query.now) console.log('@rush');
  ctx.status = 201;
  ctx.body = ctx.request.body;
});
app.use(async (ctx, next) => {
  console.log('@in');
  ctx.res.on('finish', () => console.log('@finish'));
  await next();
  console.log('@out');
});
app.use(bodyParser()).use(router.routes()).use(router.allowedMethods());

export const server = app.listen(0, '127.0.0.1');
