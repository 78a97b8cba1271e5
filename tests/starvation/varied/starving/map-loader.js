const MapLoader = (function () {
  let tiles = null;

  function ready() {
    return new Promise(function (resolve) {
      (function check() {
        tiles ? resolve(tiles) : queueMicrotask(check);
      })();
    });
  }

  setTimeout(function () {
    tiles = ['0/0/0', '1/0/0'];
  }, 30);

  return { ready: ready };
})();

MapLoader.ready().then(function (tiles) {
  console.log(tiles.length, 'tiles');
});
