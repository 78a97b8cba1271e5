'use strict';

function request(mirror, file) {
  if (mirror.down) {
    return Promise.reject(new Error(mirror.name + ' is marked down'));
  }
  return mirror.client.get(file).catch(function (err) {
    mirror.down = true;
    setTimeout(function () { mirror.down = false; }, 30000).unref();
    throw err;
  });
}

function fetchTarball(mirrors, file) {
  if (mirrors.length === 0) return Promise.reject(new Error('no mirrors configured'));

  function attempt(index) {
    return request(mirrors[index], file).catch(function (err) {
      if (index >= mirrors.length) throw err;
      return attempt((index + 1) % mirrors.length);
    });
  }

  return attempt(0);
}

module.exports = { fetchTarball };
