(function () {
  'use strict';

  Site.use({
    name: 'lightbox',
    install() {
      document.querySelectorAll('[data-lightbox]').forEach((figure) => {
        figure.tabIndex = 0;
        console.log('@enhanced', figure.textContent);
      });
    },
  });

  window.addEventListener('load', () => console.log('@preloading'));
  document.addEventListener('DOMContentLoaded', () => console.log('@hash-checked'));
  document.addEventListener('site:ready', () => console.log('@keys-bound'));
  Promise.resolve().then(() => console.log('@styles-injected'));
  console.log('@registered', document.readyState);
})();
