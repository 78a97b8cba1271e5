import express from 'express';

const app = express();
const admin = express();
admin.get('/stats', (req, res, next) => {
  console.log('@stats');
  next();
});
app.use((req, res, next) => {
  console.log('@in');
  next();
  console.log('@out');
});
app.use('/admin', admin);
app.use((req, res) => {
  console.log('@not-found');
  res.status(404).end();
});

export const server = app.listen(0, '127.0.0.1');
