function outlineEntry(heading) {
  const entry = document.createElement('li');
  entry.textContent = heading.textContent;
  entry.dataset.level = heading.tagName.slice(1);
  return entry;
}

async function rebuildOutline(editor) {
  await document.fonts.ready;
  const headings = editor.querySelectorAll('.brief h2, .brief h3');
  editor.querySelector('.outline').replaceChildren(...Array.from(headings, outlineEntry));
}

function installOutline(editor) {
  const observer = new MutationObserver(() => {
    rebuildOutline(editor).catch(reportError);
  });
  observer.observe(editor, {
    childList: true,
    characterData: true,
    subtree: true,
  });
  return () => observer.disconnect();
}
