const RECORD_PATH = '/record/';

function isRecordLink(anchor) {
  return anchor.getAttribute('href').startsWith(RECORD_PATH);
}

function scopeToBranch(anchor, branch) {
  const url = new URL(anchor.getAttribute('href'), 'https://catalogue.example');
  url.searchParams.set('branch', branch);
  anchor.setAttribute('href', url.pathname + url.search);
}

function watchResults(results, branch) {
  const observer = new MutationObserver(() => {
    for (const anchor of results.querySelectorAll('a[href]')) {
      if (isRecordLink(anchor)) scopeToBranch(anchor, branch);
    }
  });
  observer.observe(results, { childList: true, subtree: true, attributeFilter: ['href'] });
  return observer;
}
