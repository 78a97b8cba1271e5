import express from 'express';
import rateLimit from 'express-rate-limit';

const app = express();
app.use((req, res, next) => {
  console.log('@in');
  res.on('finish', () => console.log('@finish'));
  next();
});
app.use(rateLimit({ limit: 1, validate: false }));
app.get('/', (req, res) => {
  console.log('@home');
  res.end();
});

export const server = app.listen(0, '127.0.0.1');
