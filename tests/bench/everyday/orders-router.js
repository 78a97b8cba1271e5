const express = require('express');
const Order = require('./models/order');

const router = express.Router();
console.log('edit me');

router.get('/', async (req, res) => {
  try {
    const orders = await Order.find({ owner: req.user.id }).limit(50);
    res.json(orders.map((order) => order.toJSON()));
  } catch (error) {
    console.error('listing failed', error);
    res.status(500).end();
  }
});

router.post('/', async (req, res, next) => {
  if (!req.body.items?.length) return res.status(400).json({ error: 'no items' });
  console.log('placing', req.body.items.length);
  try {
    const order = await Order.create({ owner: req.user.id, items: req.body.items });
    console.log('placed', order.id);
    res.status(201).json(order);
  } catch (error) {
    next(error);
  }
});

router.delete('/:id', async (req, res) => {
  const order = await Order.findById(req.params.id);
  if (!order) {
    console.warn('no such order', req.params.id);
    return res.status(404).end();
  }
  await order.deleteOne();
  res.status(204).end();
});

module.exports = router;
