// runtimes: browser
const box = document.createElement('div');
const observer = new MutationObserver(() => console.log('delivered'));
observer.observe(box, { subtree: true, childList: true, attributeOldValue: true, characterDataOldValue: true });
function show(name, change) {
  change();
  for (const record of observer.takeRecords()) {
    console.log(name, record.type, record.addedNodes.length, record.removedNodes.length, record.oldValue);
  }
}
show('text', () => (box.textContent = 'a'));
show('same text', () => (box.textContent = 'a'));
show('empty', () => (box.innerHTML = ''));
show('empty again', () => (box.innerHTML = ''));
show('two', () => box.append('a', 'b'));
show('move', () => box.append(box.firstChild));
show('replace', () => box.replaceChild(document.createTextNode('x'), box.firstChild));
show('replaceWith', () => box.firstChild.replaceWith('q', 'r'));
show('normalize', () => box.normalize());
show('data', () => (box.firstChild.data = 'new'));
show('no class', () => box.classList.remove('a'));
show('class', () => box.classList.add('a'));
show('class again', () => box.classList.add('a'));
show('forced', () => box.classList.toggle('a', true));
show('style', () => (box.style.color = 'red'));
show('same style', () => (box.style.color = 'red'));
show('not hidden', () => (box.hidden = false));
show('dataset', () => (box.dataset.userId = 7));
console.log(box.outerHTML);
