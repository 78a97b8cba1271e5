const field = document.getElementById('password');
const toggle = document.getElementById('reveal');

function announce(message) {
  return Promise.resolve(message).then((text) => console.log('@announced', text));
}

toggle.addEventListener('click', (event) => {
  event.stopPropagation();
  console.log('@pressed');
  const wasMasked = field.type === 'password';
  field.type = wasMasked ? 'text' : 'password';
  if (wasMasked) console.warn('@password-visible');
  announce(wasMasked ? 'Password shown' : 'Password hidden');
  console.log('@toggled');
});

document.addEventListener('click', () => console.log('@hints-dismissed'), { capture: true });
console.log('@reveal-ready');
