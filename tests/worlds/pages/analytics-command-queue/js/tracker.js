(function (stats) {
  const sent = [];
  stats.track = (name, done) => {
    sent.push(name);
    Promise.resolve().then(done);
  };
  for (const [name, done] of stats.queue.splice(0)) stats.track(name, done);
  stats.onReady();
})(window.stats);
