const button = document.querySelector('#follow');

async function follow() {
  button.classList.add('busy');
  console.log('@optimistic');
  try {
    const response = await fetch('/api/follows', { method: 'POST' });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    document.dispatchEvent(new CustomEvent('follows:changed'));
    console.log('@followed');
  } catch (error) {
    console.error('@rolled-back', error.message);
  }
  button.classList.remove('busy');
}

button.addEventListener('click', () => {
  if (button.hasAttribute('data-guest')) {
    console.log('@login-prompted');
    return;
  }
  follow();
  queueMicrotask(() => console.log('@heart-animated'));
});

document.addEventListener('follows:changed', () => console.log('@counter-bumped'));
window.addEventListener('click', () => console.log('@popovers-closed'));
console.log('@follow-ready');
