function headingsOf(article) {
  return Array.from(article.querySelectorAll('h2'));
}

function drawOutline(article, outline) {
  outline.replaceChildren(
    ...headingsOf(article).map((heading) => {
      const item = document.createElement('li');
      item.textContent = heading.textContent;
      return item;
    }),
  );
}

function applyTitles(article, outline) {
  const headings = headingsOf(article);
  Array.from(outline.children).forEach((item, index) => {
    const title = item.textContent.trim();
    if (headings[index] && title) headings[index].textContent = title;
  });
}

function mountOutline(article, outline, { editable = true } = {}) {
  const options = { childList: true, characterData: true, subtree: true };
  new MutationObserver(() => drawOutline(article, outline)).observe(article, options);
  if (editable) {
    outline.contentEditable = 'true';
    new MutationObserver(() => applyTitles(article, outline)).observe(outline, options);
  }
}
