(function () {
  'use strict';

  function addCopyButton(block) {
    if (block.querySelector('.copy-button')) return;
    const button = document.createElement('button');
    button.className = 'copy-button';
    button.textContent = 'Copy';
    button.addEventListener('click', () => navigator.clipboard.writeText(block.innerText));
    block.prepend(button);
  }

  function decorate() {
    for (const block of document.querySelectorAll('article pre')) addCopyButton(block);
  }

  new MutationObserver(decorate).observe(document.body, { childList: true, subtree: true });
  decorate();
})();
