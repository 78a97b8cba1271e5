const stamps = document.querySelectorAll('time[datetime]');

async function loadLabel() {
  try {
    const response = await fetch('/locales/current.json');
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const { posted = 'Posted' } = await response.json();
    console.log('@locale-loaded');
    return posted;
  } catch {
    console.warn('@english-fallback');
    return 'Posted';
  }
}

async function localise() {
  console.log('@locale-requested');
  const label = await loadLabel();
  stamps.forEach((stamp) => {
    stamp.title = `${label} ${stamp.getAttribute('datetime')}`;
    console.log('@stamp-labelled');
  });
  console.log('@all-labelled');
}

console.log('@scanning');
if (stamps.length > 0) localise();
queueMicrotask(() => console.log('@idle'));
console.log('@scanned', stamps.length);
