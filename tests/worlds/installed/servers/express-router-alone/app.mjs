import express from 'express';
import router from './routes.cjs';

const app = express();
app.use((req, res, next) => {
  req.user = { isAdmin: req.query.admin };
  next();
});
app.use('/me', router);

export const server = app.listen(0, '127.0.0.1');
