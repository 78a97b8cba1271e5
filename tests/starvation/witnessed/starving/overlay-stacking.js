function createLayer(id) {
  const layer = document.createElement('div');
  layer.id = id;
  layer.style.position = 'fixed';
  return document.body.appendChild(layer);
}

function mountToasts() {
  const tray = createLayer('toast-tray');
  new MutationObserver(() => {
    if (document.body.lastElementChild !== tray) document.body.appendChild(tray);
  }).observe(document.body, { childList: true });
  return tray;
}

function mountHelpLauncher() {
  const launcher = createLayer('help-launcher');
  launcher.textContent = 'Need help?';
  const raise = () => {
    if (launcher.nextElementSibling) launcher.parentNode.append(launcher);
  };
  new MutationObserver(raise).observe(document.body, { childList: true });
  return launcher;
}
