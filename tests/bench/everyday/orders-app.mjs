import express from 'express';
import { store } from './store.js';

const app = express();
app.use(express.json());
app.use((req, res, next) => {
  const started = Date.now();
  res.on('finish', () => console.log(req.method, req.path, Date.now() - started));
  next();
});

app.get('/orders/:id', async (req, res) => {
  const order = await store.find(req.params.id);
  if (!order) return res.status(404).json({ error: 'no such order' });
  console.log('edit me');
  res.json(order);
});

app.post('/orders', async (req, res, next) => {
  try {
    const order = await store.create(req.body);
    console.log('created', order.id);
    res.status(201).json(order);
  } catch (error) {
    next(error);
  }
});

app.use((error, req, res, next) => {
  console.error('failed', error.message);
  res.status(500).end();
});

app.listen(process.env.PORT || 3000, () => console.log('listening'));
