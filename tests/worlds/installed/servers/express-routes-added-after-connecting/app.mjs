import express from 'express';
import db from 'db';

const app = express();
await db.connect();
app.use((req, res, next) => {
  console.log('@in');
  next();
  console.log('@out');
});
app.all('/files/*path', (req, res) => {
  console.log('@file');
  res.send(req.params.path.join('/'));
});
export const server = app.listen(process.env.PORT || 0, '127.0.0.1', () => console.log('@listening'));
