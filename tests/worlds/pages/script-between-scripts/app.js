Hooks.on('plugin', (name) => {
  document.getElementById('toolbar').insertAdjacentHTML('beforeend', `<button>${name}</button>`);
  console.log('@plugin', name);
});

domReady(() => {
  if (document.querySelectorAll('#toolbar button').length > 0) console.log('@toolbar-ready');
  console.log('@editor-ready');
});

Promise.resolve({ spellcheck: true }).then((settings) => console.log('@settings', settings.spellcheck));
if (!document.getElementById('text')) console.log('@no-editor-yet');
