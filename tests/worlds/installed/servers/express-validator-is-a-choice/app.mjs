import express from 'express';
import { body, validationResult } from 'express-validator';

const app = express();
app.use(express.json());
app.post('/users', body('email').isEmail(), (req, res) => {
  console.log('@checked');
  if (!validationResult(req).isEmpty()) {
    console.log('@invalid');
    return res.sendStatus(422);
  }
  console.log('@valid');
  res.end();
});

export const server = app.listen(0, '127.0.0.1');
