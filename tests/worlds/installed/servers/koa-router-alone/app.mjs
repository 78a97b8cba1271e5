import Koa from 'koa';
import { router } from './routes.mjs';

const app = new Koa();
app.use((ctx, next) => ((ctx.state.user = ctx.query.user), next()));
app.use(router.routes());

export const server = app.listen(0, '127.0.0.1');
