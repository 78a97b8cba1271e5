function showInbox(list, pending) {
  new MutationObserver(() => {
    const batch = document.createDocumentFragment();
    while (pending.length > 0) batch.append(pending.shift());
    list.appendChild(batch);
  }).observe(list, { childList: true });
}
