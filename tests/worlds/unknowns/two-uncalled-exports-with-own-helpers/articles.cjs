function notifySubscribers(slug) {
  setImmediate(() => console.log('@subscribers-told', slug));
}

async function purgeCache(slug) {
  await null;
  console.log('@cache-purged', slug);
}

module.exports = {
  publish(slug) {
    notifySubscribers(slug);
    process.nextTick(() => console.log('@sitemap-touched'));
    console.log('@published', slug);
  },

  async retract(slug, { quiet = false } = {}) {
    console.log('@retracting', slug);
    if (!quiet) console.warn('@editor-alerted');
    await purgeCache(slug);
    console.log('@retracted', slug);
  },
};
