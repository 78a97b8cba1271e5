export class Invoices {
  #loading = false;
  #open = [];

  constructor(table) {
    this.table = table;
  }

  async load() {
    if (this.#loading) return;
    this.#loading = true;
    try {
      this.#open = await this.table.filter({ paid: false }).run();
    } finally {
      this.#loading = false;
    }
  }

  async position(id) {
    while (this.#open.findIndex((invoice) => invoice.id === id) === -1) await this.load();
    return this.#open.findIndex((invoice) => invoice.id === id);
  }
}
