const layers = new Map();

function keepOnTop(element) {
  const observer = new MutationObserver(() => {
    if (element.isConnected && document.body.lastElementChild !== element) {
      document.body.append(element);
    }
  });
  observer.observe(document.body, { childList: true });
  return observer;
}

function layer(name, role) {
  if (!layers.has(name)) {
    const element = document.createElement('div');
    element.className = `layer layer--${name}`;
    element.setAttribute('role', role);
    document.body.append(element);
    layers.set(name, { element, observer: keepOnTop(element) });
  }
  return layers.get(name).element;
}

function showConsentBar(message) {
  layer('consent', 'dialog').textContent = message;
}

function showToast(message, ms = 4000) {
  const toast = document.createElement('p');
  toast.textContent = message;
  layer('toasts', 'status').append(toast);
  setTimeout(() => toast.remove(), ms);
}
