'use strict';

const CARRIERS = [
  { name: 'citysprint', maxKg: 10, latencyMs: 12 },
  { name: 'parcelnet', maxKg: 25, latencyMs: 20 },
  { name: 'roadline', maxKg: 31.5, latencyMs: 30 },
];

function requestSlot(carrier, shipment) {
  if (shipment.weightKg > carrier.maxKg) {
    return Promise.reject(new RangeError(`${carrier.name} takes up to ${carrier.maxKg} kg`));
  }
  return new Promise(function (resolve) {
    setTimeout(resolve, carrier.latencyMs, { carrier: carrier.name, ref: shipment.ref });
  });
}

exports.bookPickup = function (shipment) {
  return new Promise(function (resolve, reject) {
    function attempt(index) {
      requestSlot(CARRIERS[index], shipment).then(resolve, function (error) {
        const next = index + 1;
        if (next >= CARRIERS.length) return reject(error);
        attempt(next);
      });
    }
    attempt(0);
  });
};
