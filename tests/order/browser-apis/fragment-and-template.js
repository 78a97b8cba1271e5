// runtimes: browser
const template = document.createElement('template');
template.innerHTML = '<li class="row"><span></span></li>';
const list = document.body.appendChild(document.createElement('ol'));
const rows = list.getElementsByClassName('row');
new MutationObserver((records) => console.log(records.length, records[0].addedNodes.length)).observe(list, { childList: true });
const fragment = document.createDocumentFragment();
for (const name of ['a', 'b', 'c']) {
  const row = template.content.cloneNode(true);
  row.querySelector('span').textContent = name;
  fragment.appendChild(row);
}
list.appendChild(fragment);
for (const row of rows) console.log(row.textContent, row.nextElementSibling === null, row instanceof HTMLElement);
while (list.firstChild) list.removeChild(list.firstChild);
console.log(list.hasChildNodes(), list._private, Array.from(list.children).length);
