import express from 'express';
import tracker from 'tracker';

const app = express();
tracker.onTrack(() => console.log('@tracked'));
app.get('/', (req, res) => {
  for (const tag of req.query.tag ?? []) tracker.track(tag);
  console.log('@home');
  res.end();
});

export const server = app.listen(0, '127.0.0.1');
