function sendVote(id) {
  return fetch(`/api/answers/${id}/votes`, { method: 'POST' }).then((response) => {
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
  });
}

document.addEventListener('click', (event) => {
  const button = event.target.closest('[data-vote]');
  if (!button) return;
  event.preventDefault();
  button.classList.add('pending');
  console.log('@voting');

  sendVote(button.dataset.vote)
    .then(() => console.log('@counted'))
    .catch((error) => console.error('@not-counted', error.message))
    .finally(() => {
      button.classList.remove('pending');
      console.log('@released');
    });
  queueMicrotask(() => console.log('@score-bumped'));
});

console.log('@listening');
