import express from 'express';

const app = express();
const users = express.Router();
users.use((req, res, next) => {
  console.log('@users');
  next();
});
users.param('id', (req, res, next, id) => {
  if (id === 'me') console.log('@me');
  next();
});
users.get('/:id', async (req, res) => {
  await null;
  res.status(Number(req.query.status ?? 200)).json({ id: req.params.id });
  console.log('@sent');
});
app.use('/other', (req, res, next) => {
  console.log('@other');
  next();
});
app.use('/api/users', users);

export const server = app.listen(0, '127.0.0.1');
