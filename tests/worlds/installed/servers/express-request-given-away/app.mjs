import express from 'express';
import identify from 'identify';

const app = express();
app.get('/', (req, res) => {
  identify(req);
  console.log('@identified');
  if (req.user) console.log('@user');
  console.log('@done');
  res.end();
});

export const server = app.listen(0, '127.0.0.1');
