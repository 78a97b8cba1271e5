// runtimes: browser
const box = document.body.appendChild(document.createElement('div'));
let frames = 0;
function step() {
  box.style.transform = `translateX(${frames * 10}px)`;
  box.style.height = box.offsetHeight + 1 + 'px';
  const { top } = box.getBoundingClientRect();
  box.dataset.top = top;
  console.log('frame', ++frames);
  if (frames < 3) requestAnimationFrame(step);
  else setTimeout(() => console.log('painted'));
}
requestAnimationFrame(step);
localStorage.setItem('seen', navigator.userAgent + window.location.href);
document.title = 'moving';
console.log('script');
