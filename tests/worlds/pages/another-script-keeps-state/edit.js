document.getElementById('edit').addEventListener('click', () => {
  if (isLocked) console.log('@locked');
  console.log('@edited');
});
