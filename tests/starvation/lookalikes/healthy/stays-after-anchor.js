function keepBeside(panel) {
  const button = document.createElement('button');
  const place = () => {
    const anchor = document.querySelector('.toolbar-end');
    if (anchor && button.previousElementSibling !== anchor) anchor.after(button);
  };
  new MutationObserver(place).observe(panel, { childList: true, subtree: true });
}
