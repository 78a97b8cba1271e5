type Lookup = (address: string) => Promise<[number, number]>;

class Provider {
  openUntil = 0;
  lookup: Lookup;

  constructor(lookup: Lookup) {
    this.lookup = lookup;
  }

  async locate(address: string) {
    if (this.openUntil) throw new Error('Provider is cooling down');
    try {
      return await this.lookup(address);
    } catch (error) {
      this.openUntil = Date.now() + 30_000;
      setTimeout(() => (this.openUntil = 0), 30_000);
      throw error;
    }
  }
}

export function createGeocoder(lookups: Lookup[]) {
  const providers = lookups.map((lookup) => new Provider(lookup));
  return async function geocode(address: string) {
    let point: [number, number] | null = null;
    for (let turn = 0; !point; turn = (turn + 1) % providers.length) {
      point = await providers[turn].locate(address).catch(() => null);
    }
    return point;
  };
}
