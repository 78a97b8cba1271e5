const later = (callback) => Promise.resolve().then(callback);
