// runtimes: browser
for (const name of ['a', 'b']) {
  const box = document.body.appendChild(document.createElement('div'));
  new IntersectionObserver(() => console.log(name)).observe(box);
}
requestAnimationFrame(() => console.log('frame'));
