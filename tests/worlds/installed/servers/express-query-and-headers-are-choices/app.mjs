import express from 'express';

const app = express();
app.get('/query', (req, res) => {
  if (req.query.page) console.log('@paged');
  console.log('@listed');
  res.end();
});
app.get('/header', (req, res) => {
  if (req.get('accept') === 'text/csv') console.log('@csv');
  console.log('@exported');
  res.end();
});
app.get('/path/:name', (req, res) => {
  if (req.path.endsWith('.png')) console.log('@image');
  console.log('@file');
  res.end();
});

export const server = app.listen(0, '127.0.0.1');
