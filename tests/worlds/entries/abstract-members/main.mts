export abstract class Repository {
  abstract name: string;
  abstract load(): void;

  refresh() {
    console.log('@refreshing');
    this.load();
    console.log('@refreshed');
  }

  describe() {
    if (this.name) console.log('@named');
    console.log('@described');
  }
}
