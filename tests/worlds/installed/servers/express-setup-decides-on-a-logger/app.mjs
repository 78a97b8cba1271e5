import express from 'express';
import morgan from 'morgan';

const app = express();
if (process.env.NODE_ENV !== 'test') app.use(morgan('dev'));
app.use((req, res, next) => {
  console.log('@in');
  next();
  console.log('@out');
});
app.get('/', (req, res) => {
  console.log('@home');
  res.end();
});

export const server = app.listen(0, '127.0.0.1');
