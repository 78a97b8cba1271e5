const MESSAGES = { iban: 'Check the IBAN', amount: 'Enter an amount above zero' };

function summariseErrors(form) {
  const summary = form.querySelector('[role=alert]');

  function redraw() {
    const invalid = [...form.querySelectorAll('[aria-invalid=true]')];
    summary.replaceChildren(...invalid.map((field) => {
      const line = document.createElement('p');
      line.textContent = MESSAGES[field.name] ?? 'Check this field';
      return line;
    }));
  }

  const isOurs = (record) => record.target.parentNode === summary;

  new MutationObserver((records) => {
    if (!records.every(isOurs)) redraw();
  }).observe(form, { subtree: true, childList: true, attributeFilter: ['aria-invalid'] });
}
