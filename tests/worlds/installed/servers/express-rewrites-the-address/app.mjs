import express from 'express';

const app = express();
app.use((req, res, next) => {
  console.log('@in');
  if (req.query.old) req.url = '/legacy';
  next();
  console.log('@out');
});
app.get('/', (req, res) => {
  console.log('@home');
  res.end();
});
app.get('/legacy', (req, res) => res.end());

export const server = app.listen(0, '127.0.0.1');
