'use strict';

const fs = require('node:fs/promises');
const path = require('node:path');

const bundles = new Map();
let active = {};

function loadBundle(locale) {
  if (!bundles.has(locale)) {
    const file = path.join(__dirname, 'locales', locale + '.json');
    bundles.set(locale, fs.readFile(file, 'utf8').then(JSON.parse));
  }
  return bundles.get(locale);
}

function useLocale(locale) {
  loadBundle(locale).then(
    (messages) => {
      active = messages;
    },
    () => {
      useLocale(locale.includes('-') ? locale.split('-')[0] : 'en');
    },
  );
}

function t(key) {
  return active[key] || key;
}

module.exports = { useLocale, t };
