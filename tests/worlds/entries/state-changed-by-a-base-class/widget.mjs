export class Widget {
  update(changes) {
    Object.assign(this.state, changes);
  }
}
