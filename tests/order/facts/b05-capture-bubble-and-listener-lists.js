// runtimes: browser
// Capture goes down and the rest goes up. Each pass copies a target's listeners on arrival.
const outer = document.body.appendChild(document.createElement('div'));
const inner = outer.appendChild(document.createElement('span'));
const removed = () => console.log('removed before its turn');

window.addEventListener('error', () => console.log('error reported'));
outer.addEventListener('ping', () => console.log('outer bubble'));
outer.addEventListener('ping', () => console.log('outer capture'), true);
inner.addEventListener('ping', () => {
  console.log('once');
  inner.removeEventListener('ping', removed);
  inner.addEventListener('ping', () => console.log('added to the current target'));
  outer.addEventListener('ping', () => console.log('added further up'));
  throw new Error('dispatch goes on');
}, { once: true });
inner.addEventListener('ping', removed);
inner.addEventListener('ping', () => console.log('inner last'));
inner.addEventListener('ping', () => console.log('inner capture'), true);

inner.dispatchEvent(new Event('ping', { bubbles: true }));
console.log('again, without bubbling');
inner.dispatchEvent(new Event('ping'));

outer.addEventListener('nested', () => {
  console.log('a once listener is gone before its call');
  outer.dispatchEvent(new Event('nested'));
}, { once: true });
outer.dispatchEvent(new Event('nested'));
