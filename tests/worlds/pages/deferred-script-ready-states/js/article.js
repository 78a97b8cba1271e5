function ready(callback) {
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', callback);
  else callback();
}

ready(() => {
  const headings = [...document.querySelectorAll('article h2')];
  document.getElementById('toc').textContent = headings.map((h) => h.textContent).join(' / ');
  Promise.resolve().then(() => console.log('@scroll-spy-on'));
  console.log('@toc-built', headings.length);
});

window.addEventListener('load', () => console.log('@offsets-measured'));
window.addEventListener('DOMContentLoaded', () => console.log('@timing-marked'));
document.addEventListener('DOMContentLoaded', () => console.log('@footnotes-linked'));
document.addEventListener('theme:applied', ({ detail }) => console.log('@code-recoloured', detail));
document.addEventListener('readystatechange', () => {
  if (document.readyState === 'complete') console.log('@progress-bar-hidden');
});
console.log('@article', document.readyState);
