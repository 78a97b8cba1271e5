function startCarousel(selector) {
  document.querySelector(selector).firstElementChild.classList.add('current');
}
