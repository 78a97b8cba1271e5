const button = document.createElement('button');
button.dataset.shared = false;
button.dataset.count = 1;

function shareToken(title) {
  try {
    const token = btoa(title);
    console.log('@encoded-plainly');
    return token;
  } catch (error) {
    console.warn('@not-latin1', error.name);
    return btoa(encodeURIComponent(title));
  }
}

console.log('@button-made');
if (button.dataset.shared) {
  console.log('@marked-as-shared');
} else {
  console.log('@not-yet-shared');
}

if (button.dataset.count + 1 > 10) queueMicrotask(() => console.log('@popular-badge'));

const token = shareToken('Plans from 9 €');
console.log('@link-ready', token);
setTimeout(() => console.log('@tooltip-hidden'), 0);
