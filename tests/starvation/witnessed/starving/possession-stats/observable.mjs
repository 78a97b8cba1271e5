export const defer = (produce) => ({
  subscribe(observer) {
    Promise.resolve(produce()).then((value) => {
      observer.next(value);
      observer.complete();
    });
  },
});

export const repeat = (source) => ({
  subscribe(next) {
    let closed = false;
    const again = () => {
      if (!closed) source.subscribe({ next, complete: again });
    };
    again();
    return () => (closed = true);
  },
});
