const TRANSIENT = new Set([429, 502, 503]);

function createGeocoder(request) {
  const lookups = new Map();

  function lookup(address) {
    const key = address.trim().toLowerCase();
    if (!lookups.has(key)) lookups.set(key, request(`/geocode?q=${encodeURIComponent(key)}`));
    return lookups.get(key);
  }

  function locate(address) {
    return lookup(address)
      .then(([lon, lat]) => ({ address, lon, lat }))
      .catch((error) => {
        if (TRANSIENT.has(error.status)) return locate(address);
        throw error;
      });
  }

  return { locate, clear: () => lookups.clear() };
}

module.exports = { createGeocoder };
