function addHelp(root) {
  new MutationObserver(() => {
    for (const input of root.querySelectorAll('input')) {
      if (input.nextElementSibling?.className === 'help') continue;
      const help = document.createElement('span');
      help.className = 'help';
      input.after(help);
    }
  }).observe(root, { childList: true, subtree: true });
}
