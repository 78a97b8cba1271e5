(function () {
  'use strict';

  const HANDLE = /@([a-z0-9_]+)/gi;

  function linkify(comment) {
    const text = comment.textContent;
    if (!text.includes('@')) return;
    const safe = text.replace(/&/g, '&amp;').replace(/</g, '&lt;');
    comment.innerHTML = safe.replace(HANDLE, '<a href="/people/$1">@$1</a>');
  }

  function processThread() {
    document.querySelectorAll('#thread .comment-body').forEach(linkify);
  }

  window.initMentions = function () {
    const thread = document.getElementById('thread');
    if (thread === null) return;
    new MutationObserver(processThread).observe(thread, { subtree: true, childList: true });
    processThread();
  };
})();
