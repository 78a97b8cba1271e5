function setUpPromo(promo) {
  if (localStorage.getItem('promo-dismissed')) {
    promo.remove();
    console.log('@suppressed');
    return;
  }

  promo.querySelector('.close').addEventListener('click', (event) => {
    event.stopPropagation();
    localStorage.setItem('promo-dismissed', 'yes');
    promo.classList.add('leaving');
    setTimeout(() => {
      promo.remove();
      console.log('@removed');
    }, 150);
    Promise.resolve().then(() => console.log('@header-resized'));
    console.log('@dismissed');
  }, { once: true });
  promo.addEventListener('click', () => console.log('@rotation-paused'), true);

  queueMicrotask(() => console.log('@impression-counted'));
  console.log('@shown');
}

console.log('@promo-script');
const promo = document.getElementById('promo');
if (promo) setUpPromo(promo);
console.log('@promo-done');
