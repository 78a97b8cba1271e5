function placeholder(message) {
  const item = document.createElement('li');
  item.className = 'empty';
  item.textContent = message;
  return item;
}

function attachEmptyState(list, message = 'No tasks left') {
  const notice = placeholder(message);

  const check = () => {
    if (list.childElementCount === 0) {
      list.append(notice);
    } else {
      notice.remove();
    }
  };

  new MutationObserver(check).observe(list, { childList: true });
}
