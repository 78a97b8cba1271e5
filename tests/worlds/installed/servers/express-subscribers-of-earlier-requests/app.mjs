import express from 'express';
import { EventEmitter } from 'node:events';

const bus = new EventEmitter();
const app = express();
app.post('/publish', (req, res) => {
  bus.emit('news');
  console.log('@published');
  res.end();
});
app.use('/subscribe', (req, res) => {
  bus.once('news', () => console.log('@news'));
  res.end();
});

export const server = app.listen(0, '127.0.0.1');
