import express from 'express';
import { AsyncLocalStorage } from 'node:async_hooks';

const storage = new AsyncLocalStorage();
const app = express();
app.use((req, res, next) => {
  const { json } = res;
  res.json = (body) => {
    if (body.secret) console.log('@secret');
    console.log('@json');
    return json.call(res, body);
  };
  storage.run({ id: 1 }, next);
});
app.get('/', async (req, res) => {
  await null;
  if (storage.getStore().id === 1) console.log('@stored');
  res.json(req.query);
});

export const server = app.listen(0, '127.0.0.1');
