export class Service {
  constructor() {
    if (!process.env.START) return;
    for (const name of Object.getOwnPropertyNames(new.target.prototype)) {
      if (name !== 'constructor') this[name]();
    }
  }
}
