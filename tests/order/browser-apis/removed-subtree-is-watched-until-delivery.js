// runtimes: browser
const list = document.createElement('ul');
list.innerHTML = '<li id="a">one<li id="b">two</li>';
new MutationObserver((records) => {
  for (const { type, target } of records) console.log(type, target.nodeName);
}).observe(list, { subtree: true, childList: true, attributeFilter: ['class'] });

const item = list.querySelector('#a');
item.remove();
item.className = 'gone';
item.title = 'filtered out';
queueMicrotask(() => {
  item.className = 'unseen';
  console.log('left', list.children.length);
});
