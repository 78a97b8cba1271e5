export function createEditor(parent, { onReady }) {
  const field = parent.appendChild(document.createElement('textarea'));
  Promise.resolve().then(onReady);
  return field;
}
