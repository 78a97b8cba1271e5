const form = document.getElementById('comment-form');

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  console.log('@posting');
  try {
    await fetch('/api/comments', { method: 'POST', body: new FormData(form) });
    console.log('@posted');
  } catch (error) {
    console.error('@not-posted', error.message);
  }
  console.log('@form-unlocked');
});
form.addEventListener('submit', () => {
  Promise.resolve().then(() => console.log('@draft-cleared'));
  console.log('@tracked');
});

console.log('@comments-ready');
