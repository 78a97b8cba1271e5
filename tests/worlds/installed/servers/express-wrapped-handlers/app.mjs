import express from 'express';
import asyncHandler from 'express-async-handler';

const app = express();
const catching = (handler) => (req, res, next) => handler(req, res).catch(next);
app.use((req, res, next) => {
  console.log('@in');
  next();
});
app.get('/own', catching(async (req, res) => {
  console.log('@own');
  res.end();
}));
app.get('/package', asyncHandler(async (req, res) => {
  console.log('@package');
  throw new Error('broken');
}));
app.use((error, req, res, next) => {
  console.log('@handled');
  next(error);
});

export const server = app.listen(0, '127.0.0.1');
