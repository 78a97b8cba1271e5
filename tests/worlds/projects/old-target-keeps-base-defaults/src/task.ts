export abstract class Task {
  protected ready?: Promise<void>;

  constructor() {
    this.ready = new Promise((resolve) => setTimeout(resolve, 120));
  }
}
