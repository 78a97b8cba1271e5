(function () {
  'use strict';

  const toggle = document.querySelector('.menu-toggle');
  let isOpen = false;

  function setOpen(next) {
    isOpen = next;
    toggle.setAttribute('aria-expanded', String(isOpen));
    Promise.resolve().then(() => console.log('@announced'));
    setTimeout(() => console.log('@slid-in'), 200);
  }

  toggle.addEventListener('click', (event) => {
    event.stopPropagation();
    setOpen(!isOpen);
    console.log('@toggled', isOpen);
  });
  toggle.addEventListener('click', () => console.log('@ripple'));
  document.addEventListener('click', () => console.log('@tooltips-hidden'), true);
  document.addEventListener('click', () => console.log('@clicked-outside'));

  console.log('@menu-ready');
})();
