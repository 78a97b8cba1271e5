function mirrorTheme(root) {
  const observer = new MutationObserver(function () {
    root.setAttribute('data-scheme', root.classList.contains('night') ? 'dark' : 'light');
  });
  observer.observe(root, { attributes: true, attributeFilter: ['class'] });
  return () => observer.disconnect();
}
