// runtimes: browser
function waitFor(selector) {
  return new Promise((resolve) => {
    const observer = new MutationObserver((records) => {
      const found = records.flatMap((record) => [...record.addedNodes]).find((node) => node.matches(selector));
      if (!found) return console.log('not yet');
      observer.disconnect();
      resolve(found);
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
}
waitFor('#app').then((app) => console.log('found', app.id));
document.body.append(document.createElement('p'));
setTimeout(() => {
  document.body.appendChild(document.createElement('div')).id = 'app';
  console.log('added');
}, 20);
