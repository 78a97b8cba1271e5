import * as main from './main.mjs';

function eventAt(selector) {
  const event = new Event('change', { cancelable: true });
  document.querySelector(selector).dispatchEvent(event);
  return event;
}

console.log('@@');
