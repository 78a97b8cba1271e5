let seen = 0;
const observer = new MutationObserver(() => {
  document.body.append('ready');
  document.dispatchEvent(new Event('mounted'));
});
document.addEventListener('mounted', () => ++seen > 1 && observer.disconnect());
observer.observe(document.body, { childList: true });
