// runtimes: browser
const [a, b] = ['a', 'b'].map((name) => {
  const node = document.createElement('p');
  new MutationObserver(() => {
    console.log(name);
    if (name === 'a' && !c.id) c.id = 'c';
  }).observe(node, { attributes: true });
  return node;
});
const c = document.createElement('p');
new MutationObserver(() => console.log('c')).observe(c, { attributes: true });
b.id = 'b';
a.id = 'a';
queueMicrotask(() => console.log('microtask'));
