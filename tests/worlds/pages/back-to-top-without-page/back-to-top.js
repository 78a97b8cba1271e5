(function () {
  const link = document.querySelector('.to-top');
  if (!link) return;

  async function scrollUp(event) {
    event.preventDefault();
    window.scrollTo(0, 0);
    console.log('@scrolling');
    await new Promise((resolve) => setTimeout(resolve, 150));
    console.log('@arrived');
  }

  link.addEventListener('click', scrollUp);
  link.addEventListener('click', () => {
    Promise.resolve().then(() => console.log('@sent'));
    console.log('@tracked');
  });
  window.addEventListener('click', () => console.log('@session-extended'));
  document.addEventListener('click', () => console.log('@popups-closed'), true);
  console.log('@installed');
})();
