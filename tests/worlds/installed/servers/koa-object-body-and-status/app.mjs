import Koa from 'koa';
import Router from '@koa/router';

const app = new Koa();
const router = new Router();
router.get('/items', async (ctx) => {
  ctx.body = { items: [] };
  console.log('@listed');
});
app.use(async (ctx, next) => {
  ctx.res.on('finish', () => console.log('@finish'));
  await next();
  if (ctx.status === 404) console.log('@missing');
  ctx.set('x-time', `${Date.now()}`);
  console.log('@out');
});
app.use(router.routes());

export const server = app.listen(0, '127.0.0.1');
