import express from 'express';

const app = express();
app.get('/', (req, res) => {
  res.on('finish', () => {
    if (res.statusCode >= 400) console.log('@failed');
    if (res.statusCode === 304) console.log('@cached');
    console.log('@finish');
  });
  res.send('hello');
  console.log('@sent');
});

export const server = app.listen(0, '127.0.0.1');
