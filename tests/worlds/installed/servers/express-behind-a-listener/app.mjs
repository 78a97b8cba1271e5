import { createServer } from 'node:http';
import express from 'express';

const app = express();
app.get('/ping', (req, res) => {
  console.log('@ping');
  res.send('pong');
});

export const server = createServer((req, res) => {
  console.log('@before');
  app(req, res);
  console.log('@after');
});
server.listen(process.env.PORT || 0, '127.0.0.1', () => console.log('@listening'));
