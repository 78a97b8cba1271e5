const { readFile } = require('node:fs/promises');
const path = require('node:path');

const DEFAULT_LOCALE = 'en';

function parentLocale(locale) {
  const dash = locale.lastIndexOf('-');
  return dash > 0 ? locale.slice(0, dash) : DEFAULT_LOCALE;
}

function createTranslator(directory) {
  const bundles = new Map();

  function load(locale) {
    if (!bundles.has(locale)) {
      const file = path.join(directory, `${locale}.json`);
      bundles.set(locale, readFile(file, 'utf8').then(JSON.parse));
    }
    return bundles.get(locale);
  }

  async function messagesFor(locale) {
    try {
      return await load(locale);
    } catch {
      return messagesFor(parentLocale(locale));
    }
  }

  return { messagesFor };
}

module.exports = { createTranslator };
