import express from 'express';
import { delay } from './delay.mjs';

const app = express();
app.use((req, res, next) => {
  next();
  console.log('@out');
});
if (process.env.WAIT) app.use(delay);
app.get('/', (req, res) => {
  console.log('@home');
  res.end();
});

export const server = app.listen(0, '127.0.0.1');
