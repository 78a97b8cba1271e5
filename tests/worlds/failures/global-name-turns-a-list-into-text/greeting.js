var name = ['Ada', 'Lovelace'];

function initials() {
  return name.map((part) => part[0]).join('');
}

console.log('@header-drawn');
if (Array.isArray(name)) console.log('@has-parts');

setTimeout(() => console.log('@footer-drawn'), 0);
Promise.resolve()
  .then(initials)
  .then((text) => console.log('@avatar', text))
  .catch((error) => console.error('@no-avatar', error.name));
console.log('@greeted', name);
