document.documentElement.dataset.theme = 'sepia';
document.addEventListener('DOMContentLoaded', () => {
  document.dispatchEvent(new CustomEvent('theme:applied', { detail: 'sepia' }));
});
