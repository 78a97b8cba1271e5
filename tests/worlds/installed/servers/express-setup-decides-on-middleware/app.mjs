import express from 'express';

const app = express();
if (process.env.VERBOSE) {
  app.use((req, res, next) => {
    console.log('@verbose');
    next();
  });
}
app.get('/', (req, res) => {
  console.log('@home');
  res.end();
});

export const server = app.listen(0, '127.0.0.1');
