export class Settings {
  busy = false;
  loading = null;
  value = {};

  reload(read) {
    this.busy = true;
    this.loading = read().then((value) => {
      this.value = value;
      this.busy = false;
      this.loading = null;
    });
  }

  async current() {
    while (this.busy) await (this.loading ?? this.value);
    return this.value;
  }
}
