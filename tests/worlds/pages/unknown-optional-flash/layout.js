(() => {
  const root = document.documentElement;

  async function dismissLater(flash) {
    console.log('@flash-found');
    await new Promise((resolve) => setTimeout(resolve, 150));
    flash.remove();
    console.log('@flash-dismissed');
  }

  console.log('@layout');
  root.classList.add('js');
  Promise.resolve().then(() => console.log('@measured'));

  const flash = document.querySelector('.flash');
  if (flash) dismissLater(flash);

  if (root.getAttribute('dir') === 'rtl') {
    root.classList.add('mirrored');
    console.log('@mirrored');
  }
  console.log('@layout-done');
})();
