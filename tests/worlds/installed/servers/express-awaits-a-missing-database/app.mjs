import express from 'express';
import db from 'db';

const app = express();
app.use(express.json());
app.use((req, res, next) => {
  console.log('@in');
  next();
});
app.post('/users', async (req, res, next) => {
  try {
    const { name } = req.body;
    console.log('@saving');
    const user = await db.save({ name });
    console.log('@saved');
    res.status(201).location(`/users/${user.id}`).json(user);
  } catch (error) {
    next(error);
  }
});
app.use((error, req, res, next) => {
  console.log('@failed');
  res.status(error.status || 500).json({ message: error.message });
});

export const server = app.listen(0, '127.0.0.1');
