import express from 'express';

const app = express();
class Counter {
  count = 0;
  add(req, res) {
    if (this.count++ > 0) console.log('@again');
    console.log('@added');
    res.redirect(req.query.next ?? '/');
  }
}
const counter = new Counter();
app.route('/count').post(counter.add.bind(counter));

export const server = app.listen(0, '127.0.0.1');
