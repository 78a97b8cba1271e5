'use strict';

module.exports = function boot(plugins, callback) {
  var waiting = plugins.slice();
  var ready = {};
  var left = plugins.length;

  function start(plugin) {
    plugin.init(function () {
      ready[plugin.name] = true;
      if (--left === 0) callback();
    });
  }

  (function sweep() {
    waiting.splice(0).forEach(function (plugin) {
      var blocked = (plugin.needs || []).some(function (name) { return !ready[name]; });
      if (blocked) waiting.push(plugin);
      else start(plugin);
    });
    if (waiting.length) process.nextTick(sweep);
  })();
};
