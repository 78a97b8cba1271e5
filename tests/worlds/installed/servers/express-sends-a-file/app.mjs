import express from 'express';

const app = express();
app.use((req, res, next) => {
  console.log('@in');
  res.on('finish', () => console.log('@finish'));
  next();
});
app.get('/', (req, res) => {
  res.sendFile(import.meta.filename, (error) => console.log('@sent'));
  process.nextTick(() => console.log('@tick'));
});

export const server = app.listen(0, '127.0.0.1');
