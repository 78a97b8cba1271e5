(function (global) {
  'use strict';

  var COLOURS = { free: 'bay--green', taken: 'bay--red', reserved: 'bay--amber' };

  function paint(bay) {
    var colour = COLOURS[bay.dataset.status];
    if (!colour) return;
    bay.className = 'bay ' + colour;
    bay.title = 'Bay ' + bay.id + ' is ' + bay.dataset.status;
  }

  function onChange(records) {
    for (var i = 0; i < records.length; i++) {
      var bay = records[i].target.closest('.bay');
      if (bay) paint(bay);
    }
  }

  global.BayMap = function (floor) {
    var watcher = new MutationObserver(onChange);
    watcher.observe(floor, { subtree: true, attributeFilter: ['data-status', 'class'] });
    return { destroy: function () { watcher.disconnect(); } };
  };
})(window);
