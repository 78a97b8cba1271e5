import express from 'express';
import config from 'config';

const app = express();
const admin = express.Router();
admin.use((req, res, next) => {
  console.log('@admin');
  next();
});
app.use(config.prefix, admin);
app.get('/home', (req, res) => {
  console.log('@home');
  res.end();
});

export const server = app.listen(0, '127.0.0.1');
