var Standings = (function () {
  'use strict';

  function points(row) {
    return parseInt(row.dataset.points, 10) || 0;
  }

  function sortRows(body) {
    var rows = Array.prototype.slice.call(body.rows);
    if (rows.length < 2) return;
    rows.sort(function (a, b) { return points(b) - points(a); });
    for (var i = 0; i < rows.length; i++) {
      body.appendChild(rows[i]);
    }
  }

  function keepSorted(table) {
    var body = table.tBodies[0];
    var mo = new MutationObserver(function () {
      sortRows(body);
      mo.takeRecords();
    });
    mo.observe(body, { childList: true });
    return function () { mo.disconnect(); };
  }

  return { keepSorted: keepSorted };
})();
