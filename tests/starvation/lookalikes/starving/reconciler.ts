export class Reconciler {
  #passes: number = 0;
  #run = (): void => {
    this.#passes++;
    this.schedule();
  };
  schedule(): void { queueMicrotask(this.#run); }
}
