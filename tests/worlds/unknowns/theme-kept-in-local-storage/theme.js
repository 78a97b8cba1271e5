const saved = localStorage.getItem('theme');

function applyTheme(theme) {
  document.documentElement.dataset.theme = theme;
  console.log('@theme-applied', theme);
}

console.log('@theme-script');
if (saved) {
  applyTheme(saved);
} else {
  setTimeout(() => console.log('@picker-offered'), 50);
}
Promise.resolve().then(() => console.log('@content-revealed'));
