document.body.innerHTML = '<p>hi</p>';
new MutationObserver(() => {
  document.title = `Inbox (${document.querySelectorAll('.unread').length})`;
}).observe(document, { attributes: true, subtree: true });
document.querySelector('p').className = 'unread';
