import express from 'express';
import session from 'express-session';

const app = express();
app.use(session({ secret: 'a', resave: false, saveUninitialized: false, genid: () => 'id' }));
app.get('/', (req, res) => {
  if (req.session.seen) console.log('@again');
  req.session.seen = true;
  console.log('@home');
  res.end();
});

export const server = app.listen(0, '127.0.0.1');
