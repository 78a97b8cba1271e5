const LANGUAGE_NAMES = { js: 'JavaScript', ts: 'TypeScript', sh: 'Shell', py: 'Python' };

function languageOf(pre) {
  const match = /language-(\w+)/.exec(pre.querySelector('code')?.className ?? '');
  return match ? LANGUAGE_NAMES[match[1]] ?? match[1] : 'Text';
}

function buildToolbar(pre, label) {
  const bar = document.createElement('div');
  bar.className = 'snippet-toolbar';
  const name = document.createElement('span');
  name.textContent = languageOf(pre);
  const button = document.createElement('button');
  button.type = 'button';
  button.textContent = label;
  button.addEventListener('click', () => navigator.clipboard.writeText(pre.innerText));
  bar.append(name, button);
  return bar;
}

function enhanceSnippets(article, { label = 'Copy' } = {}) {
  const blocks = article.getElementsByTagName('pre');

  function scan() {
    for (const pre of Array.from(blocks)) {
      if (pre.querySelector('.snippet-toolbar')) continue;
      pre.before(buildToolbar(pre, label));
    }
  }

  const observer = new MutationObserver((records) => {
    if (records.some((record) => record.addedNodes.length > 0)) scan();
  });
  scan();
  observer.observe(article, { childList: true, subtree: true });
  return () => observer.disconnect();
}
