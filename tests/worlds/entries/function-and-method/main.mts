interface Database {
  get(): Promise<string>;
}

export async function save(user: { name: string }) {
  setTimeout(() => console.log('@later'));
  console.log('@saving', user.name);
  await null;
  console.log('@saved');
}

export class Store {
  private readonly database: Database;

  constructor(database: Database) {
    this.database = database;
  }

  async load() {
    console.log('@loading');
    await this.database.get();
    console.log('@loaded');
  }
}
