// runtimes: browser
fetch('/user', { method: 'POST', body: JSON.stringify({ id: 1 }) })
  .then((response) => {
    console.log('headers', response.bodyUsed);
    return Promise.all([response.clone().text(), response.json()]);
  })
  .then(([, user]) => {
    const card = document.createElement('div');
    card.innerHTML = `<h2>${user.name}</h2>`;
    card.classList.toggle('admin', user.isAdmin);
    new MutationObserver(() => console.log('attached')).observe(document.body, { childList: true });
    document.body.append(card);
    requestAnimationFrame(() => console.log('frame'));
  })
  .finally(() => console.log('finally'));
// open: the request may fail
