// runtimes: browser
const [first, second] = [1, 2].map((id) => Object.assign(document.createElement('input'), { id }));
document.body.append(first, second);
for (const type of ['focus', 'blur', 'focusin', 'focusout']) {
  document.addEventListener(type, (event) => console.log(type, event.target.id), true);
}
queueMicrotask(() => console.log('microtask'));
first.focus();
second.focus();
second.focus();
console.log('active', document.activeElement.id);
