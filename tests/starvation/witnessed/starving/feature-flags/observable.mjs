export class Observable {
  constructor(producer) {
    this.subscribe = producer;
  }

  static defer(factory) {
    return new Observable((observer) => {
      let active = true;
      factory().then((value) => {
        if (!active) return;
        observer.next(value);
        observer.complete();
      }, observer.error);
      return () => (active = false);
    });
  }

  repeat({ delay } = {}) {
    return new Observable((observer) => {
      let cancel, timer;
      const run = () => {
        cancel = this.subscribe({ ...observer, complete: again });
      };
      const again = () => {
        if (delay) timer = setTimeout(run, delay);
        else run();
      };
      run();
      return () => {
        clearTimeout(timer);
        cancel();
      };
    });
  }
}
