import express from 'express';
import compression from 'compression';

const app = express();
app.use(compression());
app.use((req, res, next) => {
  console.log('@in');
  res.on('finish', () => console.log('@finish'));
  next();
});
app.get('/', async (req, res) => {
  console.log('@home');
  res.json({ text: 'a'.repeat(2000) });
  setImmediate(() => console.log('@immediate'));
});

export const server = app.listen(0, '127.0.0.1');
