function render(size) {
  return new Promise((resolve) => {
    setTimeout(() => {
      console.log('@rendered', size);
      resolve(`thumb-${size}.png`);
    }, 40);
  });
}

module.exports.thumbnail = function thumbnail(options, callback) {
  if (typeof options === 'function') [options, callback] = [{}, options];
  console.log('@requested');
  const result = render(options?.size ?? 128);
  if (typeof callback !== 'function') return result;
  console.warn('@callbacks-are-deprecated');
  result.then((name) => {
    console.log('@calling-back');
    callback(null, name);
  });
};
