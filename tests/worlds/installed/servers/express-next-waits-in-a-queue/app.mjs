import express from 'express';

const app = express();
const waiting = [];
app.use((req, res, next) => {
  waiting.push(next);
  waiting.shift()();
  console.log('@released');
});
app.get('/', (req, res) => {
  console.log('@home');
  res.end();
});

export const server = app.listen(0, '127.0.0.1');
