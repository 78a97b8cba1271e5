const express = require('express');
const { requireUser } = require('./auth.cjs');

const app = express();
app.locals.visits = 0;
app.use((req, res, next) => {
  console.log('@in');
  next();
  console.log('@out');
});
app.get('/', requireUser, (req, res) => {
  console.log('@home');
  if (req.app.locals.visits++ > 0) console.log('@again');
  console.log('@done');
  res.end();
});

module.exports = app;
