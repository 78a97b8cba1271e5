const FALLBACK = { greeting: 'Hello' };

async function loadMessages(locale) {
  const response = await fetch(`/messages-${locale}.json`).catch(() => null);
  if (!response) {
    console.warn('@offline');
    return FALLBACK;
  }
  console.log('@headers-in', response.status);
  if (response.status === 404) {
    console.warn('@locale-not-shipped');
    return FALLBACK;
  }
  const text = await response.text();
  console.log('@body-in', text.length);
  try {
    return JSON.parse(text);
  } catch {
    console.error('@bundle-unreadable');
    return FALLBACK;
  }
}

const pending = loadMessages('de');
console.log('@skeleton-drawn');
const messages = await pending;
console.log('@translated', messages.greeting);
