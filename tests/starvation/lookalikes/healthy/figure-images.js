function wrapImages(root) {
  new MutationObserver(() => {
    root.querySelectorAll('p > img').forEach((image) => {
      const figure = document.createElement('figure');
      image.before(figure);
      figure.append(image);
    });
  }).observe(root, { childList: true, subtree: true });
}
