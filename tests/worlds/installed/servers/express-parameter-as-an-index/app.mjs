import express from 'express';

const app = express();
const users = [{ name: 'a' }, { name: 'b' }];
app.get('/users/:id', (req, res) => {
  if (users[req.params.id]) console.log('@found');
  console.log('@done');
  res.end();
});

export const server = app.listen(0, '127.0.0.1');
