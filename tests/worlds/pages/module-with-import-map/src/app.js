import { readSettings } from 'settings';

window.addEventListener('load', () => console.log('@loaded'));
document.addEventListener('DOMContentLoaded', () => console.log('@parsed'));
console.log('@booting');

const settings = await readSettings();
if (settings.contents) {
  for (const heading of document.querySelectorAll('#story h2')) {
    console.log('@heading', heading.textContent);
  }
}
document.documentElement.dataset.theme = settings.theme;
console.log('@themed');
