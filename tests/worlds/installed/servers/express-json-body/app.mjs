import express from 'express';

const app = express();
app.use((req, res, next) => {
  console.log('@in');
  next();
  console.log('@out');
});
app.use(express.json());
app.post('/orders', (req, res) => {
  if (req.body?.rush) console.log('@rush');
  console.log('@order');
  res.sendStatus(201);
});
app.use((error, req, res, next) => {
  console.log('@rejected');
  res.status(error.status).send(error.message);
});

export const server = app.listen(0, '127.0.0.1');
