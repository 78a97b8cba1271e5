const CROP_CODES = new Map([
  ['corn', 'ZEA'],
  ['maize', 'ZEA'],
  ['canola', 'BRS'],
  ['rapeseed', 'BRS'],
]);

function applyCode(parcel) {
  const code = CROP_CODES.get(parcel.getAttribute('data-crop'));
  if (code) parcel.setAttribute('data-crop', code);
}

function watchParcels(map) {
  const observer = new MutationObserver((records) => {
    for (const record of records) applyCode(record.target);
  });
  observer.observe(map, { subtree: true, attributeFilter: ['data-crop'] });
  map.querySelectorAll('[data-crop]').forEach(applyCode);
  return observer;
}
