import express from 'express';
import guard from 'guard';

const app = express();
app.use(guard());
app.use((req, res, next) => {
  console.log('@in');
  next();
  console.log('@out');
});
app.get('/', guard(), (req, res) => {
  if (req.tenant) console.log('@tenant');
  console.log('@home');
  res.end();
});

export const server = app.listen(0, '127.0.0.1');
