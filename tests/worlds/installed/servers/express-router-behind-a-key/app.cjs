const express = require('express');

const app = express();
const api = express.Router();

api.use((req, res, next) => {
  console.log('@authenticating');
  if (!req.get('x-api-key')) {
    console.log('@denied');
    return res.sendStatus(401);
  }
  next();
});

api.param('id', (req, res, next, id) => {
  setImmediate(() => {
    req.project = { id };
    console.log('@loaded');
    next();
  });
  console.log('@loading');
});

api.get('/projects/:id', (req, res) => {
  console.log('@show');
  res.json(req.project);
});

api.delete('/projects/:id', (req, res) => {
  Promise.resolve().then(() => console.log('@cache-purged'));
  process.nextTick(() => console.log('@event-emitted'));
  res.sendStatus(204);
  console.log('@deleted');
});

app.use('/api', api);
exports.server = app.listen(0, '127.0.0.1', () => console.log('@listening'));
console.log('@mounted');
