import express from 'express4';

const app = express();
app.use((req, res, next) => {
  console.log('@in');
  res.on('finish', () => console.log('@finish'));
  next();
});
app.get('/a/:id?', (req, res, next) => {
  if (!req.params.id) return next('route');
  console.log('@one');
  res.json(req.params);
});
app.get('*', (req, res) => {
  console.log('@any');
  res.end();
});

export const server = app.listen(0, '127.0.0.1');
