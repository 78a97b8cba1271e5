import Router from '@koa/router';

export const router = new Router();
router.use(async (ctx, next) => {
  console.log('@in');
  await next();
  console.log('@out');
});
router.get('/me', (ctx) => {
  if (ctx.state.user) console.log('@user');
  ctx.body = 'me';
});
