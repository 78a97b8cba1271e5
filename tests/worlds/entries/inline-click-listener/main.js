document.querySelector('button').addEventListener('click', async () => {
  console.log('@clicked');
  await fetch('/api/like');
  console.log('@liked');
});
