export class Base {
  hook() {}

  run() {
    this.hook();
    console.log('@ran');
  }
}

export class Child extends Base {
  hook() {
    console.log('@hooked');
  }
}
