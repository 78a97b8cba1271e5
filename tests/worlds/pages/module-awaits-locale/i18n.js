const messages = { en: { title: 'Welcome' }, de: { title: 'Willkommen' } };
const listeners = new Set();
let current = messages.en;

export const t = (key) => current[key];
export const onChange = (listener) => listeners.add(listener);

export async function setLocale(locale) {
  current = await Promise.resolve(messages[locale]);
  listeners.forEach((listener) => listener(locale));
}
