function addLoadEvent(next) {
  var previous = window.onload;
  window.onload = function () {
    if (typeof previous === 'function') previous();
    next();
  };
}
