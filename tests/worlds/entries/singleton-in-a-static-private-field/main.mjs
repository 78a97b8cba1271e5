export class Database {
  static #instance;

  static get() {
    if (!Database.#instance) {
      console.log('@connecting');
      Database.#instance = new Database();
    }
    console.log('@got');
  }
}
