const ADDRESS_FIELDS = ['recipient', 'street', 'city', 'postcode'];

function escapeHtml(text) {
  return text.replace(/&/g, '&amp;').replace(/</g, '&lt;').replace(/>/g, '&gt;');
}

function addressLines(form) {
  return ADDRESS_FIELDS.map((name) => form.elements[name]?.value.trim()).filter(Boolean);
}

function renderPreview(form) {
  const preview = form.querySelector('.label-preview');
  if (!preview) return;
  const markup = addressLines(form).map(escapeHtml).join('<br />');
  if (preview.innerHTML !== markup) {
    preview.innerHTML = markup;
  }
}

function attachAddressPreview(form) {
  const update = () => renderPreview(form);
  update();
  form.addEventListener('input', update);

  // The country picker swaps the fields in and out.
  const observer = new MutationObserver(update);
  observer.observe(form, { childList: true, subtree: true });

  return () => {
    observer.disconnect();
    form.removeEventListener('input', update);
  };
}
