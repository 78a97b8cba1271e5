// runtimes: browser
document.body.insertAdjacentHTML('beforeend', '<div class="outer"><div class="inner"></div></div>');
const outer = document.querySelector('.outer');
const inner = document.querySelector('.outer > .inner');

new MutationObserver(() => console.log('mutate')).observe(outer, { attributes: true });

function onClick() {
  console.log('click');
  setTimeout(() => console.log('timeout'), 0);
  Promise.resolve().then(() => console.log('promise'));
  outer.setAttribute('data-random', Math.random());
}
inner.addEventListener('click', onClick);
outer.addEventListener('click', onClick);
inner.click();
