import express from 'express';

const notes = [];
async function insert(note) {
  await new Promise((resolve) => setTimeout(resolve, 40));
  return notes.push(note);
}

const app = express();
app.use((req, res, next) => {
  console.log('@request', req.method);
  next();
});
app.use(express.json());

app.post('/notes', async (req, res) => {
  console.log('@validating');
  if (!req.body?.title) {
    console.log('@no-title');
    return res.status(422).json({ error: 'title is required' });
  }
  const saving = insert({ title: req.body.title });
  console.log('@saving');
  res.status(201).json({ id: await saving });
  console.log('@created');
});

app.use((error, req, res, next) => {
  console.error('@bad-body', error.type);
  res.sendStatus(error.status ?? 500);
});

export const server = app.listen(0, '127.0.0.1', () => console.log('@listening'));
