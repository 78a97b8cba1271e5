import { render } from './templates.mjs';

const invoice = {
  lines: [12, 30],
  get total() {
    console.log('@summing');
    return this.lines.reduce((sum, line) => sum + line, 0);
  },
};

console.log('@rendering');
render('invoice', () => invoice.total);
console.log('@queued');
setTimeout(() => console.log('@archived'), 100);
