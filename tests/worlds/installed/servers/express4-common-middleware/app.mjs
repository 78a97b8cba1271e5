import express from 'express4';
import cookieParser from 'cookie-parser';
import cors from 'cors';
import helmet from 'helmet';
import morgan from 'morgan';

const app = express();
app.use(helmet(), cors(), morgan('tiny'), cookieParser());
app.use(express.static('public'), express.json(), express.urlencoded({ extended: true }));
app.use((req, res, next) => {
  res.on('finish', () => console.log('@finish'));
  console.log('@in');
  next();
  console.log('@out');
});
app.put('/notes/:id', async (req, res) => {
  if (!req.cookies.user) return res.status(401).json({ error: req.get('x-id') });
  await Promise.resolve();
  console.log('@saved');
  res.cookie('last', req.params.id).set('x-id', req.params.id).send(req.body);
});

export const server = app.listen(0, '127.0.0.1');
