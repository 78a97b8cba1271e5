function startCarousel(selector) {
  const slides = document.querySelectorAll(`${selector} figure`);
  slides[0].classList.add('current');
  return slides.length;
}
