// runtimes: browser
const menu = document.body.appendChild(document.createElement('ul'));
menu.innerHTML = ['save', 'load', 'quit'].map((name) => `<li data-action="${name}"><b>${name}</b></li>`).join('');
document.addEventListener('click', (event) => console.log('document', event.eventPhase));
window.addEventListener('click', { handleEvent: (event) => console.log('window', event.eventPhase) }, { capture: true });
menu.onclick = (event) => {
  const { action } = event.target.closest('li').dataset;
  console.log('action', action);
  if (action === 'load') event.stopPropagation();
  if (action === 'quit') event.stopImmediatePropagation();
  return false;
};
menu.addEventListener('click', (event) => console.log('prevented', event.defaultPrevented));
menu.querySelectorAll('li b').forEach((label) => label.click());
