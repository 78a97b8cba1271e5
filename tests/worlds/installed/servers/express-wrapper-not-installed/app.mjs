import express from 'express';
import wrap from 'wrap';

const app = express();
app.use((req, res, next) => {
  res.on('finish', () => console.log('@finish'));
  next();
});
app.get('/', wrap((req, res) => {
  console.log('@home');
  res.end();
}));

export const server = app.listen(0, '127.0.0.1');
