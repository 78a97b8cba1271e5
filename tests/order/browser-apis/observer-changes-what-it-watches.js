// runtimes: browser
const box = document.createElement('div');
let rounds = 0;
new MutationObserver(() => {
  console.log('first', ++rounds);
  Promise.resolve().then(() => console.log('promise', rounds));
  if (rounds < 3) box.dataset.round = rounds;
}).observe(box, { attributes: true });
new MutationObserver(({ length }) => console.log('second', length)).observe(box, { attributes: true });
box.id = 'box';
