function emptyRow(message) {
  const row = document.createElement('li');
  row.className = 'inbox-empty';
  row.textContent = message;
  return row;
}

function showEmptyState(list) {
  const observer = new MutationObserver(() => {
    if (list.childElementCount === 0) list.append(emptyRow('You are all caught up.'));
  });
  observer.observe(list, { childList: true });
  return observer;
}

function dropArchivedRows(list, threads) {
  const isLive = (row) => threads.has(row.dataset.threadId);
  const observer = new MutationObserver(() => {
    for (const row of list.querySelectorAll('[data-thread-id]')) {
      if (!isLive(row)) row.remove();
    }
  });
  observer.observe(list, { childList: true });
  return observer;
}

function mountInbox(list, threads) {
  const observers = [showEmptyState(list), dropArchivedRows(list, threads)];
  return {
    archive(id) {
      threads.delete(id);
      list.querySelector(`[data-thread-id="${CSS.escape(id)}"]`)?.remove();
    },
    unmount: () => observers.forEach((observer) => observer.disconnect()),
  };
}
