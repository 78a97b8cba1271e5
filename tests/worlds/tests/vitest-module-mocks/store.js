export const save = () => 'real';
export class Store {
  get() {
    return 'real';
  }
}
