const lightbox = document.getElementById('lightbox');
const thumbs = document.querySelectorAll('.gallery .thumb');

async function show(thumb) {
  lightbox.hidden = false;
  lightbox.firstElementChild.textContent = await Promise.resolve(thumb.textContent);
  console.log('@captioned');
}

document.querySelector('main').addEventListener('click', (event) => {
  if (event.defaultPrevented) console.log('@stays-on-page');
});
thumbs.forEach((thumb) => {
  thumb.addEventListener('click', (event) => {
    event.preventDefault();
    show(thumb);
    console.log('@opening');
  });
});

document.addEventListener('DOMContentLoaded', () => console.log('@parsed'));
if (thumbs.length) console.log('@thumbs', thumbs.length);
