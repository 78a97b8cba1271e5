const CARRIERS = [
  { name: 'parcelpost', maxKg: 20, regions: ['domestic'] },
  { name: 'swiftair', maxKg: 30, regions: ['domestic', 'eu'] },
  { name: 'roadfreight', maxKg: 70, regions: ['domestic', 'eu'] },
];

class LabelService {
  constructor(gateway) {
    this.gateway = gateway;
    this.lastFailure = new Map();
  }

  async requestLabel(carrier, parcel) {
    if (parcel.kg > carrier.maxKg) throw new Error(`over ${carrier.maxKg} kg`);
    if (!carrier.regions.includes(parcel.region)) throw new Error(`no service to ${parcel.region}`);
    const { trackingNumber } = await this.gateway.book(carrier.name, parcel);
    return { carrier: carrier.name, trackingNumber };
  }

  createLabel(parcel, index = 0) {
    const carrier = CARRIERS[index];
    return this.requestLabel(carrier, parcel).catch((error) => {
      this.lastFailure.set(carrier.name, error.message);
      return this.failOver(parcel, index);
    });
  }

  failOver(parcel, failed) {
    return this.createLabel(parcel, (failed + 1) % CARRIERS.length);
  }
}

module.exports = { LabelService };
