import express from 'express';

const app = express();
app.set('cache', new Map());
app.get('/', (req, res) => {
  const cache = req.app.get('cache');
  if (cache.has('page')) console.log('@hit');
  cache.set('page', 1);
  console.log('@done');
  res.end();
});

export const server = app.listen(0, '127.0.0.1');
