// runtimes: browser
// looplens does not follow `document.write`, so it sees the button as part of the page.
document.write('<button id="go"></button>');
const button = document.getElementById('go');
for (const name of ['first', 'second']) {
  button.addEventListener('click', (event) => {
    queueMicrotask(() => console.log('microtask', name));
    if (event.target === button) console.log('listener', name);
  });
}
document.addEventListener('click', () => console.log('document'));
document.querySelector('#go').click();
